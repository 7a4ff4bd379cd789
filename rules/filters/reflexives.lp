% A reflexive must corefer with another argument of its clause.

% A clause with no subject of its own, as in "Dan wants to hurt himself", reaches into its parent.
domain(Reflexive, Clause) :- form(Reflexive, refl), in_clause(Reflexive, Clause), not predicative(Reflexive).
domain(Reflexive, Parent) :- domain(Reflexive, Clause), subclause(Clause, Parent, untensed), not has_subject(Clause).

has_subject(Clause) :- argument(Mention, Clause), role(Mention, subj).

may_bind(Binder, Reflexive) :-
    domain(Reflexive, Clause), argument(Binder, Clause), not form(Binder, refl).

bound(Reflexive) :- may_bind(Binder, Reflexive), refers(Binder, Entity), refers(Reflexive, Entity).

% This is checked when the reflexive, or something that may bind it, is an open mention with a referent.
needs_binding(Reflexive) :- may_bind(_, Reflexive), open(Reflexive), not unresolved(Reflexive).
needs_binding(Reflexive) :-
    may_bind(Binder, Reflexive), given(Reflexive, _), open(Binder), not unresolved(Binder).

violation(Utterance, contra_index, (Reflexive, unbound)) :-
    mention(Utterance, Reflexive), needs_binding(Reflexive), not bound(Reflexive).

% In words.
message(Utterance, contra_index, ("{} must corefer with another argument of its clause", Reflexive)) :-
    mention(Utterance, Reflexive), needs_binding(Reflexive), not bound(Reflexive).
