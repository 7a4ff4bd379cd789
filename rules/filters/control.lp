% Binding across untensed clauses, whose subject is understood or stands out from the clause.

#include "features.lp".

% Most untensed clauses have no subject of their own.
has_subject(Clause) :- argument(Mention, Clause), role(Mention, subj).
lacks_subject(Clause, Parent) :- subclause(Clause, Parent, untensed), not has_subject(Clause).

% A control: tag says which argument of the parent is the understood subject. Untagged, it is the subject, as in
% "Cy tried to shave him" and "Cy came in and hugged him". A clause inside a mention has no such tie.
controlled_by(Clause, Role) :- lacks_subject(Clause, Parent), control_tag(Clause, Role).
controlled_by(Clause, subj) :- left_untagged(Clause, Parent), not either_controls(Clause).
left_untagged(Clause, Parent) :- lacks_subject(Clause, Parent), not control_tag(Clause, _), not modifies_noun(Clause).

% After an object, an infinitive can go either way: "asked Bea to phone her", "phoned Bea to thank her".
either_controls(Clause) :- rivals_subject(_, Clause).
rivals_subject(Mention, Clause) :- beside_infinitive(Mention, Clause), role(Mention, (obj; obj2)).
beside_infinitive(Mention, Clause) :- left_untagged(Clause, Parent), to_infinitive(Clause), argument(Mention, Parent).

% So it can after an oblique that may be a person: "waved to Bea to follow her", but not "ran to the gate to meet her".
rivals_subject(Mention, Clause) :-
    beside_infinitive(Mention, Clause), role(Mention, obl), pronoun(Mention), not marks(Mention, gender, neut).
rivals_subject(Mention, Clause) :-
    beside_infinitive(Mention, Clause), role(Mention, obl), mention(Utterance, Mention), given(Mention, Entity),
    known(Utterance, Entity, Feature, Value), shows_a_person(Feature, Value), not known(Utterance, Entity, sort, thing).

% Under subject control, the controller may itself be understood: "Cy hoped to try to shave him".
understood_subject(Clause, Mention) :-
    controlled_by(Clause, subj), subclause(Clause, Parent, untensed), clause_subject(Parent, Mention).

% Under object control, it is the direct object. Failing that it is the second object, and then another argument.
understood_subject(Clause, Mention) :-
    controlled_by(Clause, obj), subclause(Clause, Parent, untensed), argument(Mention, Parent), role(Mention, Role),
    stands_for_object(Role, Turn),
    Turn <= Later : argument(Other, Parent), role(Other, Its), stands_for_object(Its, Later).
stands_for_object(obj, 1; obj2, 2; obl, 3).

% A clause's subject is spoken or understood.
clause_subject(Clause, Mention) :- argument(Mention, Clause), role(Mention, subj).
clause_subject(Clause, Mention) :- understood_subject(Clause, Mention).

% In "Cy believes him to be clever", the subject that opens the clause is raised into the parent.
raised_into(Parent, Mention) :-
    subclause(Clause, Parent, untensed), opens_clause(Mention, Clause), role(Mention, subj),
    not control_tag(Clause, none), not modifies_noun(Clause).

% An understood subject is a co-argument of its clause's arguments.
subject_over(Subject, Mention) :- understood_subject(Clause, Subject), argument(Mention, Clause).

% A raised subject is a co-argument of the parent's, if that stands to its left.
subject_over(Subject, Mention) :- raised_into(Parent, Mention), clause_subject(Parent, Subject), Subject < Mention.

% In words. The reading depends on an unknown controller if a pronoun refers to one who could be it.
shares_controller(Clause, Parent) :- either_controls(Clause), subclause(Clause, Parent, untensed).
shares_controller(Clause, Top) :-
    shares_controller(Parent, Top), subclause(Clause, Parent, untensed), controlled_by(Clause, subj).
could_control(Parent, Mention) :- shares_controller(_, Parent), clause_subject(Parent, Mention).
could_control(Parent, Mention) :- rivals_subject(Mention, Clause), subclause(Clause, Parent, untensed).
in_doubt(Pronoun, "the infinitive's subject is unknown, and this pronoun depends on it",
         "Tag the clause control:subj if it is the parent's subject, or control:obj if it is the object.") :-
    shares_controller(Clause, Parent), argument(Pronoun, Clause), open(Pronoun),
    could_control(Parent, Mention), refers(Mention, Entity), refers(Pronoun, Entity).
