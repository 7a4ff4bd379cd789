% --search global: each priority level is totalled over the whole discourse.
% The tie-break then goes through the utterances in order.

#include "whole.lp".

#minimize {
    Weight@Level, Utterance, Name, Key : cost(Utterance, Name, Weight, Key), priority(Name, Level);
    Weight@-Turn - 10000 * Utterance : tie_break(Utterance, Turn, Weight)
}.
