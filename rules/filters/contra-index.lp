% Contra-indexing. Brennan, Friedman and Pollard (1987) take it from a syntax module. These rules
% approximate the binding conditions with the roles and clauses of the annotation.

#include "reflexives.lp".
#include "starred.lp".
#defined across_quotes/2.

% The arguments of a clause are its subj, obj, obj2 and obl.
argument(Mention, Clause) :-
    in_clause(Mention, Clause), role(Mention, Role), Role != adj, Role != poss, not predicative(Mention).

% The arguments of one clause differ, reflexives aside.
disjoint(Left, Right, arguments) :-
    pair(Left, Right), argument(Left, Clause), argument(Right, Clause),
    not form(Left, refl), not form(Right, refl), not across_quotes(Left, Right).

% So do those that control.lp makes co-arguments across clauses.
disjoint(Left, Right, control) :- pair(Left, Right), subject_over(Left, Right), not form(Right, refl).
disjoint(Left, Right, control) :- pair(Left, Right), subject_over(Right, Left), not form(Left, refl).

% The members of a coordination differ.
disjoint(Left, Right, conjuncts) :- conjunct(Mention, N, Left), conjunct(Mention, Later, Right), N < Later.

% "her aunt" is not "her": nested mentions differ, so long as the inner one is in no clause of its own.
disjoint(Outer, Inner, containment) :-
    pair(Outer, Inner), contains(Outer, Inner), in_clause(Outer, Clause), in_clause(Inner, Clause).

% In "she says Ann left", she is not Ann: no later noun at or below a subject pronoun's clause shares its referent.
disjoint(Pronoun, Noun, command) :-
    pair(Pronoun, Noun), pronoun(Pronoun), role(Pronoun, subj), not pronoun(Noun), not form(Noun, rel),
    in_clause(Pronoun, Clause), within(Noun, Clause).

within(Mention, Clause) :- in_clause(Mention, Clause).
within(Mention, Parent) :- within(Mention, Clause), subclause(Clause, Parent, _), not coordinated_clause(Clause).

% Two such mentions must not corefer. A predicative only describes, so it may.
violation(Utterance, contra_index, (Left, Right)) :-
    disjoint(Left, Right, Why), corefer(Left, Right), evoking(Utterance, Left), evoking(Utterance, Right).

% Nor may one co-argument be a member of the other: in "Ann likes them", Ann is not one of them.
overlap_of(Left, Right) :- refers_to_member(Left, Entity, N), pair(Left, Right), refers(Right, Entity).
overlap_of(Left, Right) :- refers_to_member(Right, Entity, N), pair(Left, Right), refers(Left, Entity).
member_clash(Left, Right) :-
    overlap_of(Left, Right), disjoint(Left, Right, (arguments; control)), not contains(Left, Right).
violation(Utterance, contra_index, (Left, Right)) :- member_clash(Left, Right), mention(Utterance, Left).

% A mention does not refer to what its not: tag excludes.
violation(Utterance, contra_index, (Mention, excluded)) :-
    mention(Utterance, Mention), open(Mention), excluded(Mention, Entity), refers(Mention, Entity).

% In words.
label(contra_index, "contra-indexing").
label(arguments, "they are arguments of one clause").
label(control, "they are co-arguments across an untensed clause").
label(conjuncts, "they are conjoined").
label(containment, "one contains the other").
label(command, "a subject pronoun differs from the nouns after it").
message(Utterance, contra_index, ("{} and {} cannot corefer, as {}", Left, Right, label(Why))) :-
    violation(Utterance, contra_index, (Left, Right)), corefer(Left, Right), mention(Utterance, Left),
    Why = #min { Any : disjoint(Left, Right, Any) }.
message(Utterance, contra_index, ("{} and {} are co-arguments, so neither can include the other", Left, Right)) :-
    member_clash(Left, Right), mention(Utterance, Left).
message(Utterance, contra_index, ("{} is tagged not:{}", Mention, Entity)) :-
    mention(Utterance, Mention), open(Mention), excluded(Mention, Entity), refers(Mention, Entity).

% Real texts need more.
#include "constructions.lp".
