% What centering says of the entity (Grosz, Joshi and Weinstein 1995).

#include "memory.lp".

% It is the previous Cb, so that taking it keeps the center.
factor(Mention, Entity, was_cb) :-
    open(Mention), mention(Utterance, Mention), previous(Before, Utterance), cb(Before, Entity).

% It is the previous Cp, so that taking it makes the transition cheap (Strube and Hahn 1999).
factor(Mention, Entity, was_cp) :-
    open(Mention), mention(Utterance, Mention), previous(Before, Utterance), cp(Before, Entity).

% It is second or third in the previous Cf.
factor(Mention, Entity, cf_rank(Rank)) :-
    open(Mention), mention(Utterance, Mention), previous(Before, Utterance), cf(Before, Entity, Rank), Rank = 2..3.

% It has been the Cb at some time since it came to mind.
remember(Utterance, Entity, ever(cb)) :- cb(Utterance, Entity), comes_up(Utterance, Entity).
factor(Mention, Entity, been_cb) :- ever(Mention, Entity, cb).

% In words.
label(was_cb, "is the previous Cb"; was_cp, "is the previous Cp"; been_cb, "has been the Cb").
label(cf_rank(2), "is second in the previous Cf"; cf_rank(3), "is third in the previous Cf").
