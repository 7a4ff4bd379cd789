% Gathering the referents of a coordination's conjuncts into one list, from left to right.

#include "group-names.lp".

% A conjunct brings its referent. In "they and Cy", a named group brings the list of its members.
conjoins(Mention, N, Entity) :- conjunct(Mention, N, Conjunct), refers(Conjunct, Entity).
brings(Mention, N, Entity) :- conjoins(Mention, N, Entity), not group_name(_, Entity), #false : Entity = group(_, _).
brings(Mention, N, List) :- conjoins(Mention, N, Name), group_name(List, Name).

% Any other group must have been formed already, or it could contain itself and grounding would never end.
brings(Mention, N, List) :-
    conjoins(Mention, N, List), List = group(_, _), mention(Utterance, Mention), recalled(Utterance, List, _).
brings(Mention, N, List) :-
    conjunct(Mention, N, Conjunct), refers(Conjunct, List), mention(Utterance, Mention),
    forms_group(Other, List), mention(Utterance, Other), Other <= Conjunct, not contains(Other, Conjunct).
forms_group(Mention, List) :- gathers(Mention, List).

% Each is put together with those before it.
gathered_so_far(Mention, 1, First) :- brings(Mention, 1, First).
to_put_together(Utterance, Next, Others) :-
    gathered_so_far(Mention, N - 1, Others), brings(Mention, N, Next), mention(Utterance, Mention).
gathered_so_far(Mention, N, List) :-
    gathered_so_far(Mention, N - 1, Others), brings(Mention, N, Next),
    mention(Utterance, Mention), put_together(Utterance, Next, Others, List).

gathers(Mention, List) :- gathered_so_far(Mention, N, List), not conjunct(Mention, N + 1, _).
