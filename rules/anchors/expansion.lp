% Brennan, Friedman and Pollard (1987), step 1c: a pronoun expands to each discourse entity that agrees with it.

#include "../core/candidates.lp".
#include "../filters/agreement.lp".

% The discourse entities are all that have been mentioned or declared. Their order only breaks ties ...
#include "../search/previous-cf.lp".
#include "../search/same-utterance.lp".
#include "../search/older.lp".
source_order(previous_cf, 1; to_the_left, 2; speech, 3; older, 4; declared, 5; to_the_right, 6).

% ... so the list of anchors does not stop where the winner was found.
lists_all_it_finds.

% An entity that does not agree is never proposed. A rule with no head deletes the candidates that it matches.
% What you assume stands, and is shown with its violation.
:- violation(Utterance, agreement, Mention), mention(Utterance, Mention), open(Mention), not fixed(Mention).

% In words.
message(Utterance, obstacle(Mention), "no discourse entity agrees with it") :-
    mention(Utterance, Mention), unresolved(Mention).
