% What the text has done with the entity since it came to mind.

#include "memory.lp".

% It has come up in two utterances or more, in three or more, in four or more.
remember(Utterance, Entity, ever(times(1))) :- comes_up(Utterance, Entity).
remember(Utterance, Entity, ever(times(N + 1))) :-
    comes_up(Utterance, Entity), recalled(Utterance, Entity, ever(times(N))), N < 4.
factor(Mention, Entity, frequency(N)) :-
    open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, ever(times(N))), N > 1.

% It has been a subject.
remember(Utterance, Entity, ever(subject)) :- evoking(Utterance, Mention), role(Mention, subj), refers(Mention, Entity).
factor(Mention, Entity, was_subject) :- open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, ever(subject)).

% It has been described, by a predicative or an appositive.
remember(Utterance, Entity, ever(described)) :-
    comes_up(Utterance, Entity), mention(Utterance, Mention), predicative(Mention), given(Mention, Entity).
factor(Mention, Entity, described) :- open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, ever(described)).

% It has been called by a pronoun of this class, or only by one of another. A class is a gender, or the plural.
pronoun_class(Mention, Class) :- open(Mention), marks(Mention, Feature, Class), Feature != sort, Class != sg.
pronoun_class(Mention, Class) :- open(Mention), may_mark(Mention, Way, Feature, Class), Class != sg.
remember(Utterance, Entity, ever(pronoun(Class))) :-
    mention(Utterance, Mention), pronoun_class(Mention, Class), refers(Mention, Entity).
called(Mention, Entity, Class) :- open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, ever(pronoun(Class))).
called(Mention, Entity, Class) :- on_the_left(Mention, Entity, Other), pronoun_class(Other, Class).
factor(Mention, Entity, called(alike)) :- called(Mention, Entity, Class), pronoun_class(Mention, Class).
factor(Mention, Entity, called(otherwise)) :-
    called(Mention, Entity, Class), not pronoun_class(Mention, Class), pronoun_class(Mention, Own).

% In words.
message(frequency(N), ("has come up in at least {} utterances", N)) :- N = 2..4.
label(was_subject, "has been a subject"; described, "has been described").
label(called(alike), "has been called by such a pronoun"; called(otherwise), "has been called by another pronoun").
