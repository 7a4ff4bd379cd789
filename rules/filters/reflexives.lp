% A reflexive must corefer with another argument of its clause, or with that clause's understood subject.

#include "control.lp".

% Its domain is its clause. It reaches into the parent if it is raised there, or if its clause's subject is not known.
domain(Reflexive, Clause) :- form(Reflexive, refl), in_clause(Reflexive, Clause), not predicative(Reflexive).
domain(Reflexive, Parent) :- domain(Reflexive, Clause), raised_into(Parent, Reflexive).
domain(Reflexive, Parent) :-
    domain(Reflexive, Clause), lacks_subject(Clause, Parent), not understood_subject(Clause, _).

% Any argument there may bind it, except another reflexive. So may the understood subject.
may_bind(Binder, Reflexive) :- domain(Reflexive, Clause), argument(Binder, Clause), not form(Binder, refl).
may_bind(Binder, Reflexive) :- domain(Reflexive, Clause), understood_subject(Clause, Binder).

bound(Reflexive) :- may_bind(Binder, Reflexive), refers(Binder, Entity), refers(Reflexive, Entity).

% This is checked when the theory has found a referent for the reflexive, or for something that may bind it.
needs_binding(Reflexive) :- may_bind(_, Reflexive), open(Reflexive), not unresolved(Reflexive).
needs_binding(Reflexive) :-
    may_bind(Binder, Reflexive), given(Reflexive, _), not_yet_known(Binder), not unresolved(Binder).

violation(Utterance, contra_index, (Reflexive, unbound)) :-
    mention(Utterance, Reflexive), needs_binding(Reflexive), not bound(Reflexive).

% In words.
message(Utterance, contra_index, ("{} must corefer with another argument of its clause", Reflexive)) :-
    mention(Utterance, Reflexive), needs_binding(Reflexive), not bound(Reflexive).
