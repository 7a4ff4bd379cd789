% The factors of factors.lp, in words.

label(gap(0), "in this utterance"; gap(1), "in the last utterance"; gap(2), "two utterances ago").
label(gap(3), "three utterances ago"; gap(far), "more than three utterances ago").
label(as(subj), "a subject"; as(obj), "an object"; as(obj2), "a second object"; as(obl), "an oblique").
label(as(adj), "an adjunct"; as(poss), "a possessor").
label(as(pron), "a pronoun"; as(name), "a name"; as(def), "a definite phrase"; as(indef), "an indefinite phrase").

in_words(gap(Gap), ("it last came up {}", label(gap(Gap)))) :- label(gap(Gap), _).
in_words(role(Role), ("it is {}", label(as(Role)))) :- label(as(Role), _).
in_words(ever(Form), ("it has been called by {}", label(as(Form)))) :- label(as(Form), _).
in_words(person(Gap), ("it is a person who last came up {}", label(gap(Gap)))) :- label(gap(Gap), _).
in_words(dialogue(Gap), ("this is dialogue, and it last came up {}", label(gap(Gap)))) :- label(gap(Gap), _).

in_words((last_role(How, Gap); last_form(How, Gap)), ("it was {} {}", label(as(How)), label(gap(Gap)))) :-
    label(as(How), _), label(gap(Gap), _).
in_words(role(Role, Gap), ("it is {}, and last came up {}", label(as(Role)), label(gap(Gap)))) :-
    label(as(Role), _), label(gap(Gap), _).
in_words(person(Role, Gap), ("it is {}, and a person who came up {}", label(as(Role)), label(gap(Gap)))) :-
    label(as(Role), _), label(gap(Gap), _).
in_words(ever(Form, Gap), ("it has been called by {}, and came up {}", label(as(Form)), label(gap(Gap)))) :-
    label(as(Form), _), label(gap(Gap), _).

in_words(late(N), ("at least {} mentions come before it", N)) :- N = (2; 4; 8).
in_words(close(N), ("its antecedent is within {} of it, counting mentions", N)) :- N = (1; 2; 4).
in_words(last_type(Type), ("it has the type {}", Type)) :- form_weight(last_type(Type), _).
in_words(sort(Sort), ("it has the sort {}", Sort)) :- form_weight(sort(Sort), _).
in_words(same_clause, "its antecedent is in its clause"; was_cp, "it was the Cp"; known_sex, "its sex is known").
in_words(competitor(left), "something to its left competes").
in_words(competitor(before), "something in the last utterance competes").
in_words(participant, "it speaks or is spoken to"; after_participant, "the speaker or addressee comes before it").

message(form_factor(Name), Words) :- in_words(Name, Words), form_weight(Name, _).
