% How well the entity fits the pronoun. The filters have already ruled out what cannot.

#include "memory.lp".

% The pronoun is "he" or "she", and the entity is known to be so. Where nothing is known, anything agrees.
factor(Mention, Entity, gender) :-
    open(Mention), marks(Mention, gender, Gender), Gender != neut,
    mention(Utterance, Mention), known(Utterance, Entity, gender, Gender).

% The pronoun is plural, and stands for people.
factor(Mention, Entity, people) :- wants_a_group(Utterance, Mention), known(Utterance, Entity, sort, person).

% A corpus gives types, such as type:organization. "They" is often a firm, and "it" is seldom a time.
remember(Utterance, Entity, ever(type(Type))) :-
    evoking(Utterance, Mention), given(Mention, Entity), tag(Mention, type, Type).
typed(Mention, Entity, Type) :- ever(Mention, Entity, type(Type)).
typed(Mention, Entity, Type) :- stands_after(Mention, Other), given(Other, Entity), tag(Other, type, Type).
factor(Mention, Entity, type(Type, Class)) :-
    typed(Mention, Entity, Type), marks(Mention, Feature, Class), Class = (neut; pl).

% The entity has never had the pronoun's number, or the antecedent has not.
factor(Mention, Entity, other_number(always)) :-
    wants_a_group(Utterance, Mention), known(Utterance, Entity, number, sg), not known(Utterance, Entity, number, pl).
trait(Mention, number(Number)) :- marks(Mention, number, Number).
factor(Mention, Entity, other_number(lately)) :-
    antecedent(Mention, Entity, number(Other)), marks(Mention, number, Number), Other != Number.

% In words.
label(gender, "is known to have the pronoun's gender"; people, "is human, for a plural pronoun").
message(type(Type, neut), ("has the type {}, for a neuter pronoun", Type)) :- weight(type(Type, neut), _).
message(type(Type, pl), ("has the type {}, for a plural pronoun", Type)) :- weight(type(Type, pl), _).
label(other_number(always), "has only been singular"; other_number(lately), "differs from the pronoun in number").
