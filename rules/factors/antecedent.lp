% What the antecedent is like. A trait of a mention becomes a factor for the entity that it refers to.

#include "memory.lp".

% Its grammatical role and its form.
trait(Mention, role(Role)) :- role(Mention, Role).
factor(Mention, Entity, role(Role)) :- antecedent(Mention, Entity, role(Role)).
trait(Mention, form(Form)) :- form(Mention, Form).
factor(Mention, Entity, form(Form)) :- antecedent(Mention, Entity, form(Form)).

% It is part of no other mention.
trait(Mention, outermost) :- mention(Utterance, Mention), not contains(_, Mention).
factor(Mention, Entity, outermost) :- antecedent(Mention, Entity, outermost).

% Others are part of it. One that holds the subject of its own clause is a coordination or an event.
trait(Mention, holds(mention)) :- contains(Mention, Inner).
trait(Mention, holds(clause)) :- contains(Mention, Inner), depth(Mention, Depth), not depth(Inner, Depth).
trait(Mention, holds(subject)) :-
    contains(Mention, Inner), role(Inner, subj), in_clause(Mention, Clause), in_clause(Inner, Clause).
factor(Mention, Entity, holds(Part)) :- antecedent(Mention, Entity, holds(Part)).

% Parallelism: it has the pronoun's role, or has it with the pronoun's verb.
factor(Mention, Entity, same_role) :- antecedent(Mention, Entity, role(Role)), role(Mention, Role).
trait(Mention, slot(Verb, Role)) :-
    in_clause(Mention, Clause), tag(Clause, verb, Verb), role(Mention, Role), Role = (subj; obj).
factor(Mention, Entity, same_verb) :- antecedent(Mention, Entity, slot(Verb, Role)), trait(Mention, slot(Verb, Role)).

% It has stood with the pronoun's verb in any role, in an earlier utterance. "Be" is too common to count.
trait(Mention, verb(Verb)) :- in_clause(Mention, Clause), tag(Clause, verb, Verb), Verb != be.
factor(Mention, Entity, verb_again) :-
    open(Mention), mention(Utterance, Mention), trait(Mention, verb(Verb)),
    recalled(Utterance, Entity, last(verb(Verb))).

% In words.
label(role(subj), "is a subject"; role(obj), "is an object"; role(obj2), "is a second object").
label(role(obl), "is an oblique argument"; role(adj), "is an adjunct"; role(poss), "is a possessor").
label(form(name), "is a name"; form(def), "is definite"; form(indef), "is indefinite"; form(zero), "is a zero").
label(form(pron), "is a pronoun"; form(refl), "is a reflexive"; form(rel), "is a relative pronoun").
label(outermost, "is part of no other mention").
label(holds(mention), "holds another mention"; holds(clause), "holds a clause"; holds(subject), "holds a subject").
label(same_role, "has the pronoun's role"; same_verb, "has that role with the same verb").
label(verb_again, "has stood with the pronoun's verb").
