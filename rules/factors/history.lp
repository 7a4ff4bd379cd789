% What the text has done with the entity since it came to mind.

#include "memory.lp".

% It has come up in at least two utterances, in three, in four.
remember(Utterance, Entity, ever(times(1))) :- comes_up(Utterance, Entity).
remember(Utterance, Entity, ever(times(N + 1))) :-
    comes_up(Utterance, Entity), recalled(Utterance, Entity, ever(times(N))), N < 4.
factor(Mention, Entity, frequency(N)) :- ever(Mention, Entity, times(N)), N > 1.

% It has been described, by a predicative or an appositive.
remember(Utterance, Entity, ever(described)) :-
    mention(Utterance, Mention), predicative(Mention), given(Mention, Entity), comes_up(Utterance, Entity).
factor(Mention, Entity, described) :- ever(Mention, Entity, described).

% A pronoun's class is its gender, or the plural. German "sie" has two.
pronoun_class(Mention, Gender) :- open(Mention), marks(Mention, gender, Gender).
pronoun_class(Mention, pl) :- open(Mention), marks(Mention, number, pl).
pronoun_class(Mention, Class) :- open(Mention), may_mark(Mention, Way, Feature, Class), Class != sg.
remember(Utterance, Entity, ever(pronoun(Class))) :-
    evoking(Utterance, Mention), pronoun_class(Mention, Class), refers(Mention, Entity).
called(Mention, Entity, Class) :- ever(Mention, Entity, pronoun(Class)).
called(Mention, Entity, Class) :- on_the_left(Mention, Entity, Other), pronoun_class(Other, Class).

% It has been called by a pronoun of this class, or only by one of another.
called_alike(Mention, Entity) :- called(Mention, Entity, Class), pronoun_class(Mention, Class).
factor(Mention, Entity, called(alike)) :- called_alike(Mention, Entity).
factor(Mention, Entity, called(otherwise)) :-
    called(Mention, Entity, Class), pronoun_class(Mention, Own), not called_alike(Mention, Entity).

% It has been "I", "we" or "you".
takes_part(Mention) :- given(Mention, Entity), form(Mention, pron), not named_pronoun(Mention).
remember(Utterance, Entity, ever(took_part)) :-
    evoking(Utterance, Mention), takes_part(Mention), given(Mention, Entity).
factor(Mention, Entity, took_part) :- ever(Mention, Entity, took_part).
factor(Mention, Entity, took_part) :- on_the_left(Mention, Entity, Other), takes_part(Other).

% In words.
message(frequency(N), ("has come up in at least {} utterances", N)) :- N = 2..4.
label(described, "has been described"; took_part, "has been a pronoun of the first or second person").
label(called(alike), "has been called by such a pronoun"; called(otherwise), "has been called by another pronoun").
