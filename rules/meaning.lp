% Weighted factors, with a pretrained encoder's evidence among them. Needs the extra `meaning`.
% Structure cannot tell what fits a sentence: an oven heats up, and a bakery employs people.

#include "weighted.lp".

% One more factor ...
#include "factors/meaning.lp".

% ... beside which all the others weigh differently.
#include "factors/meaning-weights.lp".

% The filters still come first, with two more exceptions.
#include "encoder/excuses.lp".
