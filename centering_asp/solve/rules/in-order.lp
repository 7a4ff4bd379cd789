% The best reading as `analyze` finds it: everything about an utterance outranks everything about the next.

#include "whole.lp".

#minimize {
    Weight@Level - 20000 * Utterance, Name, Key : cost(Utterance, Name, Weight, Key), priority(Name, Level);
    Weight@-Turn - 20000 * Utterance : tie_break(Utterance, Turn, Weight)
}.
