% What the factors know of an entity. Only the text before a pronoun counts.

comes_up(Utterance, Entity) :- evoking(Utterance, Mention), refers(Mention, Entity).

% An entity stays in mind for three utterances, and for fifteen if it is a person or has been a pronoun.
lingers(Utterance, Entity) :- recalled(Utterance, Entity, ago(N)), N < 3.
lingers(Utterance, Entity) :-
    recalled(Utterance, Entity, ago(N)), N < 15, recalled(Utterance, Entity, (is(sort, person); ever(pronoun(_)))).
fades(Utterance, Entity) :-
    recalled(Utterance, Entity, ago(N)), not lingers(Utterance, Entity), not comes_up(Utterance, Entity).

% So long, the memory has how many utterances ago it last came up ...
remember(Utterance, Entity, ago(1)) :- comes_up(Utterance, Entity).
remember(Utterance, Entity, ago(N + 1)) :-
    recalled(Utterance, Entity, ago(N)), lingers(Utterance, Entity), not comes_up(Utterance, Entity).
forget(Utterance, Entity, ago(N)) :- recalled(Utterance, Entity, ago(N)).

% ... the traits of its mentions in that utterance ...
#defined trait/2.
remember(Utterance, Entity, last(Trait)) :- evoking(Utterance, Mention), refers(Mention, Entity), trait(Mention, Trait).
forget(Utterance, Entity, last(Trait)) :- recalled(Utterance, Entity, last(Trait)), comes_up(Utterance, Entity).
forget(Utterance, Entity, last(Trait)) :- recalled(Utterance, Entity, last(Trait)), fades(Utterance, Entity).

% ... and whatever else a rule remembers of it as ever(Fact).
forget(Utterance, Entity, ever(Fact)) :- recalled(Utterance, Entity, ever(Fact)), fades(Utterance, Entity).

% The same, as an open mention sees it.
ago(Mention, Entity, N) :- open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, ago(N)).
ever(Mention, Entity, Fact) :- open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, ever(Fact)).
antecedent(Mention, Entity, Trait) :-
    open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, last(Trait)).

% The mentions to its left are antecedents too.
on_the_left(Mention, Entity, Other) :- stands_after(Mention, Other), refers(Other, Entity).
antecedent(Mention, Entity, Trait) :- on_the_left(Mention, Entity, Other), trait(Other, Trait).
