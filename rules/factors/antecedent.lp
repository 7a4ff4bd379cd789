% What the antecedent is like. A trait of a mention becomes a factor for the entity that it refers to.

#include "memory.lp".

% Its grammatical role and its form.
trait(Mention, role(Role)) :- role(Mention, Role).
trait(Mention, form(Form)) :- form(Mention, Form).
factor(Mention, Entity, role(Role)) :- antecedent(Mention, Entity, role(Role)).
factor(Mention, Entity, form(Form)) :- antecedent(Mention, Entity, form(Form)).

% It is part of no other mention.
trait(Mention, outermost) :- mention(Utterance, Mention), not contains(_, Mention).
factor(Mention, Entity, outermost) :- antecedent(Mention, Entity, outermost).

% Others are part of it. One that holds its own clause's subject is an event.
trait(Mention, holds(mention)) :- contains(Mention, Inner).
trait(Mention, holds(clause)) :- contains(Mention, Inner), depth(Mention, Depth), depth(Inner, Deeper), Deeper > Depth.
trait(Mention, holds(subject)) :-
    contains(Mention, Inner), role(Inner, subj), in_clause(Mention, Clause), in_clause(Inner, Clause).
factor(Mention, Entity, holds(Part)) :- antecedent(Mention, Entity, holds(Part)).

% Parallelism: it has the pronoun's role, or goes with the pronoun's verb in another clause.
factor(Mention, Entity, same_role) :- antecedent(Mention, Entity, role(Role)), role(Mention, Role).
trait(Mention, verb(Verb)) :- in_clause(Mention, Clause), tag(Clause, verb, Verb), role(Mention, (subj; obj)).
factor(Mention, Entity, same_verb) :-
    antecedent(Mention, Entity, verb(Verb)), trait(Mention, verb(Verb)),
    antecedent(Mention, Entity, role(Role)), role(Mention, Role).

% In words.
message(role(Role), ("is mentioned as {}", Role)) :- weight(role(Role), _).
message(form(Form), ("is mentioned in the form {}", Form)) :- weight(form(Form), _).
label(outermost, "is part of no other mention").
label(holds(mention), "holds another mention"; holds(clause), "holds a clause"; holds(subject), "is a whole clause").
label(same_role, "has the pronoun's role"; same_verb, "has that role with the pronoun's verb").
