% Solving a whole discourse as one program: what is carried forward passes from utterance to utterance.
% Utterance 0 holds what was declared.

#include "tie-break.lp".

#defined remember/3.
#defined forget/3.
in_memory(Utterance + 1, Entity, Property) :- remember(Utterance, Entity, Property), utterance(Utterance + 1).
in_memory(Utterance + 1, Entity, Property) :-
    in_memory(Utterance, Entity, Property), not forget(Utterance, Entity, Property), utterance(Utterance + 1).
recalled(Utterance, Entity, Property) :- in_memory(Utterance, Entity, Property).

#defined shelve/4.
on_shelf(Utterance + 1, Shelf, Entity, Utterance, Rank) :-
    shelve(Utterance, Shelf, Entity, Rank), utterance(Utterance + 1).
on_shelf(Utterance + 1, Shelf, Entity, Then, Rank) :-
    on_shelf(Utterance, Shelf, Entity, Then, Rank), not shelve(Utterance, Shelf, Entity, _), utterance(Utterance + 1).
shelved(Utterance, Shelf, Entity, Then, Rank) :- on_shelf(Utterance, Shelf, Entity, Then, Rank).

% A group that was formed keeps its members.
#defined new_member/4.
has_member(Group, Entity, N) :- new_member(Utterance, Group, Entity, N).

% Level 0 is never empty, so that every program has an optimum to prove.
#minimize { 0@0 }.
