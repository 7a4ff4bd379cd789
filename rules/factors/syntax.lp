% Where the antecedent stands in the pronoun's own sentence.

#include "memory.lp".

% It is the subject of the pronoun's clause. That suits a possessive, "Ann sold her oven", and no other pronoun.
own_subject(Mention, Entity) :- on_the_left(Mention, Entity, Subject), in_clause(Mention, Clause), clause_subject(Clause, Subject).
factor(Mention, Entity, own_subject(possessive)) :- own_subject(Mention, Entity), role(Mention, poss).
factor(Mention, Entity, own_subject(other)) :- own_subject(Mention, Entity), not role(Mention, poss), not form(Mention, refl).

% It is the subject of the clause above, "Ann left because she was tired" ...
factor(Mention, Entity, subject_above(Kind)) :-
    on_the_left(Mention, Entity, Subject), in_clause(Mention, Clause), subclause(Clause, Parent, Kind), clause_subject(Parent, Subject).

% ... or of a clause below that comes first, "when Ann was tired, she left".
factor(Mention, Entity, subject_below) :-
    on_the_left(Mention, Entity, Subject), in_clause(Mention, Parent), subclause(Clause, Parent, Kind), clause_subject(Clause, Subject),
    in_clause(Subject, Clause).

% It has the pronoun inside it, or the two are parts of one phrase: "a baker and her oven".
factor(Mention, Entity, around) :- on_the_left(Mention, Entity, Outer), contains(Outer, Mention).
factor(Mention, Entity, same_phrase) :- on_the_left(Mention, Entity, Other), contains(Outer, Other), contains(Outer, Mention).

% In words.
label(own_subject(possessive), "is the subject of the possessive's clause").
label(own_subject(other), "is the subject of the pronoun's clause").
message(subject_above(Kind), ("is the subject above the pronoun's {} clause", Kind)) :- weight(subject_above(Kind), _).
label(subject_below, "is the subject of a subordinate clause before the pronoun").
label(around, "has the pronoun inside it"; same_phrase, "is in one phrase with the pronoun").
