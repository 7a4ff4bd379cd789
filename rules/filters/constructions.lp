% Binding in constructions that real texts have, and the papers' examples do not.

% A coordinated clause is beside its parent, not below it: in "she rang, but nobody knew Ann", she may be Ann.
% It is still below whatever its parent is below.
within(Mention, Above) :-
    coordinated_clause(Clause), within(Mention, Clause),
    subclause(Clause, Parent, _), not coordinated_clause(Parent), subclause(Parent, Above, _).

% A quotation is a clause of its own, even where only its marks show that: in "'I am late,' she said", she may be I.
across_quotes(Left, Right) :- pair(Left, Right), in_quotes(Left), not in_quotes(Right).
across_quotes(Left, Right) :- pair(Left, Right), in_quotes(Right), not in_quotes(Left).

% A clitic that doubles a phrase is no second argument, so it comes as a predicative. It has that phrase's referent.
finds(Clitic, Entity, own_clause, 1) :- clitic_doubles(Clitic, Phrase), open(Clitic), given(Phrase, Entity).
parts_from(Clitic, Phrase) :-
    clitic_doubles(Clitic, Phrase), open(Clitic), refers(Clitic, Entity), not refers(Phrase, Entity).
violation(Utterance, contra_index, (Clitic, doubled)) :- mention(Utterance, Clitic), parts_from(Clitic, Phrase).

% "Each other" and the Slavic reflexives have no person, so "we" or "I" may bind them, whom no search offers.
party_binds(Binder, Reflexive) :-
    of_any_person(Reflexive), open(Reflexive), may_bind(Binder, Reflexive),
    mention(Utterance, Reflexive), given(Binder, Entity), participant(Utterance, Entity).

% A reflexive takes such a subject. A reciprocal takes any such argument, unless another is plural.
could_take(Reflexive, Binder) :- party_binds(Binder, Reflexive), role(Binder, subj), not marks(Reflexive, number, pl).
could_take(Reflexive, Binder) :-
    party_binds(Binder, Reflexive), marks(Reflexive, number, pl), not has_plural_binder(Reflexive).
has_plural_binder(Reflexive) :-
    party_binds(Party, Reflexive), may_bind(Binder, Reflexive), not party_binds(Binder, Reflexive),
    marks(Binder, number, pl).

% Of several, it takes the last, and there is nothing left to choose.
taken_party(Reflexive, Entity) :-
    could_take(Reflexive, Binder), given(Binder, Entity), Binder >= Other : could_take(Reflexive, Other);
    not assumed(Reflexive, _), not assumed_unresolved(Reflexive).
fixed(Reflexive) :- taken_party(Reflexive, Entity).
refers(Reflexive, Entity) :- taken_party(Reflexive, Entity).
finds(Reflexive, Entity, own_clause, 1) :- taken_party(Reflexive, Entity).

source_order(own_clause, 0).

% In words.
label(own_clause, "its own clause").
message(Utterance, contra_index, ("{} doubles {}, so they must corefer", Clitic, Phrase)) :-
    mention(Utterance, Clitic), parts_from(Clitic, Phrase).
