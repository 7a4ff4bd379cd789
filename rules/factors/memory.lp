% What the factors know of an entity. Only the text before a pronoun counts.

% An open mention's candidates are what its search finds. Some of them are mentioned to its left.
candidate(Mention, Entity) :- finds(Mention, Entity, Source, Place).
on_the_left(Mention, Entity, Other) :- stands_after(Mention, Other), refers(Other, Entity).

% An entity stays in mind for three utterances, and for fifteen if it is a person or has been a pronoun.
comes_up(Utterance, Entity) :- evoking(Utterance, Mention), refers(Mention, Entity).
lingers(Utterance, Entity) :- recalled(Utterance, Entity, ago(N)), N < 3.
lingers(Utterance, Entity) :-
    recalled(Utterance, Entity, ago(N)), N < 15, recalled(Utterance, Entity, (is(sort, person); ever(pronoun(_)))).
fades(Utterance, Entity) :- recalled(Utterance, Entity, ago(N)), not lingers(Utterance, Entity), not comes_up(Utterance, Entity).

% ago(N): how many utterances back it last came up.
remember(Utterance, Entity, ago(1)) :- comes_up(Utterance, Entity).
remember(Utterance, Entity, ago(N + 1)) :-
    recalled(Utterance, Entity, ago(N)), lingers(Utterance, Entity), not comes_up(Utterance, Entity).
forget(Utterance, Entity, ago(N)) :- recalled(Utterance, Entity, ago(N)).

% last(Trait): what its mentions there were like. ever(Fact): what has been true of it since it came to mind.
#defined trait/2.
remember(Utterance, Entity, last(Trait)) :- evoking(Utterance, Mention), refers(Mention, Entity), trait(Mention, Trait).
forget(Utterance, Entity, last(Trait)) :- recalled(Utterance, Entity, last(Trait)), comes_up(Utterance, Entity).
forget(Utterance, Entity, last(Trait)) :- recalled(Utterance, Entity, last(Trait)), fades(Utterance, Entity).
forget(Utterance, Entity, ever(Fact)) :- recalled(Utterance, Entity, ever(Fact)), fades(Utterance, Entity).

% A pronoun's antecedents are those mentions, and the ones to its left.
antecedent(Mention, Entity, Trait) :- open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, last(Trait)).
antecedent(Mention, Entity, Trait) :- on_the_left(Mention, Entity, Other), trait(Other, Trait).
