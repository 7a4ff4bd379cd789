% Solving a whole discourse as one program: what is carried forward passes from utterance to utterance.
% Utterance 0 holds what was declared.

#include "tie-break.lp".

#defined remember/3.
recalled(Utterance + 1, Entity, Property) :- remember(Utterance, Entity, Property), utterance(Utterance + 1).
recalled(Utterance + 1, Entity, Property) :- recalled(Utterance, Entity, Property), utterance(Utterance + 1).

#defined shelve/4.
shelved(Utterance + 1, Shelf, Entity, Utterance, Rank) :-
    shelve(Utterance, Shelf, Entity, Rank), utterance(Utterance + 1).
shelved(Utterance + 1, Shelf, Entity, Then, Rank) :-
    shelved(Utterance, Shelf, Entity, Then, Rank), not shelve(Utterance, Shelf, Entity, _), utterance(Utterance + 1).

% Level 0 is never empty, so that every program has an optimum to prove.
#minimize { 0@0 }.
