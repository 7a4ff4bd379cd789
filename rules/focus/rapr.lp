% RAPR, the pronoun resolution of Suri and McCoy (1994, section 2.2).

#include "raft-foci.lp".
#include "../search/same-utterance.lp".

kind(Pronoun, subject) :- open(Pronoun), role(Pronoun, subj).
kind(Pronoun, other) :- open(Pronoun), not role(Pronoun, subj).

% A subject tries the subject focus and then the current focus. Any other pronoun tries them the other way round.
source_order(subject_focus(subject), 1; current_focus(subject), 2).
source_order(current_focus(other), 1; subject_focus(other), 2).

finds(Pronoun, Entity, subject_focus(Kind), 0) :-
    kind(Pronoun, Kind), mention(Utterance, Pronoun), subject_focus(Utterance - 1, Entity).
finds(Pronoun, Entity, current_focus(Kind), 0) :-
    kind(Pronoun, Kind), mention(Utterance, Pronoun), current_focus(Utterance - 1, Entity).

% Then come the potential foci, and the stacks with the latest utterance on top. The paper has no place for a
% pronoun's own utterance, or for declared entities.
source_order(potential_foci, 3; to_the_left, 4; stacks, 5; declared, 6; to_the_right, 7).

finds(Pronoun, Entity, potential_foci, Rank) :-
    open(Pronoun), mention(Utterance, Pronoun), cf(Utterance - 1, Entity, Rank).
finds(Pronoun, Entity, stacks, 1000 * (Utterance - Then) + Rank) :-
    kind(Pronoun, Kind), mention(Utterance, Pronoun), shelved(Utterance, stacks(Kind), Entity, Then, Rank).
finds(Pronoun, Entity, declared, Rank) :-
    open(Pronoun), mention(Utterance, Pronoun), shelved(Utterance, declared, Entity, Then, Rank).

% In "X because Y", the subject of Y first tries that of X (section 5.1). So here does that of any clause inside X.
source_order(higher_subject, 0).
finds(Pronoun, Entity, higher_subject, 0) :-
    kind(Pronoun, subject), in_clause(Pronoun, Clause), subclause(Clause, Parent, Type), Type != relative,
    in_clause(Subject, Parent), role(Subject, subj), refers(Subject, Entity),
    position(Subject, Its), position(Pronoun, Mine), Its < Mine, not contains(Subject, Pronoun).

% In words.
label(subject_focus(subject; other), "the subject focus"; current_focus(subject; other), "the current focus").
label(potential_foci, "the potential foci"; stacks, "the stacks"; declared, "the declared entities").
label(higher_subject, "the subject of the clause above").
