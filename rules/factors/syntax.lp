% Where the antecedent stands in the pronoun's own sentence.

#include "memory.lp".

left_subject(Mention, Entity, Clause) :- on_the_left(Mention, Entity, Subject), clause_subject(Clause, Subject).

% It is the subject of the pronoun's clause. That suits a possessive, "Ann sold her oven", and little else.
factor(Mention, Entity, own_subject(possessive)) :-
    left_subject(Mention, Entity, Clause), in_clause(Mention, Clause), role(Mention, poss).
factor(Mention, Entity, own_subject(other)) :-
    left_subject(Mention, Entity, Clause), in_clause(Mention, Clause), not role(Mention, poss), not form(Mention, refl).

% It is the subject of the clause above: "Ann left because she was tired".
factor(Mention, Entity, subject_above(Kind)) :-
    left_subject(Mention, Entity, Parent), subclause(Clause, Parent, Kind), in_clause(Mention, Clause).

% It is the subject of a tensed clause below, which comes first: "when Ann was tired, she left".
factor(Mention, Entity, subject_below) :-
    left_subject(Mention, Entity, Clause), subclause(Clause, Parent, tensed), in_clause(Mention, Parent).

% It has the pronoun inside it, or both are parts of one phrase: "a baker and her oven".
factor(Mention, Entity, around) :- on_the_left(Mention, Entity, Outer), contains(Outer, Mention).
factor(Mention, Entity, same_phrase) :-
    on_the_left(Mention, Entity, Other), contains(Outer, Other), contains(Outer, Mention).

% In words.
label(own_subject(possessive), "is the subject of the possessive's clause").
label(own_subject(other), "is the subject of the pronoun's clause").
message(subject_above(Kind), ("is the subject above the pronoun's {} clause", Kind)) :-
    Kind = (tensed; untensed; complement; relative; speech).
label(subject_below, "is the subject of a fronted clause").
label(around, "has the pronoun inside it"; same_phrase, "is in one phrase with the pronoun").
