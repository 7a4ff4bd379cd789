% The closure rule (Sidner 1981, section 7 and appendix). A pronoun that nothing earlier fits may look ahead, but
% only from an introductory phrase or into another clause: "Beside her, Ann saw a fox", not "I wrote of her to Ann".

looks_ahead(Pronoun, Entity) :-
    refers(Pronoun, Entity), finds(Pronoun, Entity, to_the_right, Place), not has_other_source(Pronoun).
has_other_source(Pronoun) :- refers(Pronoun, Entity), finds(Pronoun, Entity, Source, Place), Source != to_the_right.

after_subject(Pronoun, Clause) :-
    open(Pronoun), in_clause(Pronoun, Clause), in_clause(Subject, Clause), role(Subject, subj),
    position(Subject, Its), position(Pronoun, Mine), Its < Mine.

violation(Utterance, closure, Pronoun) :-
    mention(Utterance, Pronoun), looks_ahead(Pronoun, Entity), after_subject(Pronoun, Clause),
    in_clause(Noun, Clause), given(Noun, Entity).

% In words.
label(closure, "the closure rule").
message(Utterance, closure, ("{} is in no introductory phrase, so it cannot look ahead", Pronoun)) :-
    violation(Utterance, closure, Pronoun), mention(Utterance, Pronoun).
