% How well the entity fits the pronoun. The filters have already ruled out what cannot.

#include "memory.lp".

% It is known to have the pronoun's gender. Where nothing is known, anything agrees.
factor(Mention, Entity, gender) :-
    candidate(Mention, Entity), marks(Mention, gender, Gender), Gender != neut,
    mention(Utterance, Mention), known(Utterance, Entity, gender, Gender).

% The pronoun is plural, and the entity is people.
factor(Mention, Entity, people) :-
    candidate(Mention, Entity), wants_a_group(Utterance, Mention), known(Utterance, Entity, sort, person).

% It has never had the pronoun's number, or did not have it last time.
factor(Mention, Entity, other_number(always)) :-
    candidate(Mention, Entity), wants_a_group(Utterance, Mention),
    known(Utterance, Entity, number, sg), not known(Utterance, Entity, number, pl).
trait(Mention, number(Number)) :- marks(Mention, number, Number).
factor(Mention, Entity, other_number(lately)) :-
    antecedent(Mention, Entity, number(Other)), marks(Mention, number, Number), Other != Number.

% In words.
label(gender, "is known to have the pronoun's gender"; people, "is a person or people, for a plural").
label(other_number(always), "has only been singular"; other_number(lately), "was last mentioned in another number").
