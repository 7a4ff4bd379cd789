% Groups. "Ann and Bo" is the entity ann+bo, whose members are ann and bo.

#include "../solving/group-names.lp".

% A coordination with a pronoun in it, "she and Bo", is the group of its conjuncts' referents.
% A group can be a conjunct only if it was formed earlier, or it could contain itself.
nth_conjunct(Mention, N, Entity) :- conjunct(Mention, N, Conjunct), refers(Conjunct, Entity), #false : Entity = group(_, _).
nth_conjunct(Mention, N, Entity) :-
    conjunct(Mention, N, Conjunct), refers(Conjunct, Entity), mention(Utterance, Mention), recalled(Utterance, Entity, _).

gathered_so_far(Mention, 1, Entity) :- nth_conjunct(Mention, 1, Entity).
gathered_so_far(Mention, N, Group) :-
    gathered_so_far(Mention, N - 1, Others), nth_conjunct(Mention, N, Entity),
    mention(Utterance, Mention), put_together(Utterance, Entity, Others, Group).
to_put_together(Utterance, Entity, Others) :-
    gathered_so_far(Mention, N - 1, Others), nth_conjunct(Mention, N, Entity), mention(Utterance, Mention).

refers(Mention, Entity) :-
    gathered_so_far(Mention, N, Group), not conjunct(Mention, N + 1, _),
    mention(Utterance, Mention), goes_by_name(Utterance, Group, Entity).

% If a conjunct is unresolved, it stays an entity named by its words.
is_gathered(Mention) :- gathered_so_far(Mention, N, Group), not conjunct(Mention, N + 1, _).

% The members of what a mention refers to.
refers_to_member(Mention, Entity, N) :- refers(Mention, Group), has_member(Group, Entity, N).
refers_to_member(Mention, Entity, N) :-
    refers(Mention, Group), mention(Utterance, Mention), new_member(Utterance, Group, Entity, N).
