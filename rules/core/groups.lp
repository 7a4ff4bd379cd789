% Groups. "Ann and Bo" is the entity ann+bo, whose members are ann and bo.

#include "../solving/conjuncts.lp".

% A coordination with a pronoun in it, "she and Bo", is the group of its conjuncts' referents.
refers(Mention, Entity) :- gathers(Mention, Group), mention(Utterance, Mention), goes_by_name(Utterance, Group, Entity).

% If a conjunct is unresolved, nothing is gathered, and it stays an entity named by its words.
is_gathered(Mention) :- gathers(Mention, Group).

% To refer to a group is to refer to its members, whether the group is known or formed here.
refers_to_member(Mention, Entity, N) :- refers(Mention, Group), has_member(Group, Entity, N).
refers_to_member(Mention, Entity, N) :-
    refers(Mention, Group), mention(Utterance, Mention), new_member(Utterance, Group, Entity, N).
