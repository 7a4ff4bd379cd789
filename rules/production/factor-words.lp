% The factors of factors.lp, in words.

label(gap(0), "in this utterance"; gap(1), "in the last utterance"; gap(2), "two utterances ago").
label(gap(3), "three utterances ago"; gap(far), "more than three utterances ago").
label(as(subj), "a subject"; as(obj), "an object"; as(obj2), "a second object"; as(obl), "an oblique").
label(as(adj), "an adjunct"; as(poss), "a possessor").
label(as(pron), "a pronoun"; as(name), "a name"; as(def), "a definite phrase"; as(indef), "an indefinite phrase").
label(as(compound), "part of a compound"; as(pro_form), "a word such as 'that'"; as(adverb), "an adverb").
label(as(clause), "a clause").
label(within(own_clause), "its own clause"; within(outer_clause), "the clause around its own").
label(share(third_person), "third-person pronouns"; share(dialogue), "words such as 'I' and 'you'").

in_words(close(N), ("it came up {} to {} mentions ago", N / 2 + 1, N)) :- form_weight(close(N), _), N > 2.
in_words(close(2), "it came up one or two mentions ago"; distant, "it came up more than 32 mentions ago").

in_words(role(Role), ("it is {}", label(as(Role)))) :- label(as(Role), _).
in_words(late(N), ("at least {} mentions come before it", N)) :- form_weight(late(N), _).
in_words(after(Role, Where), ("it is {}, and last came up in {}", label(as(Role)), label(within(Where)))) :-
    form_weight(after(Role, Where), _).
in_words(subject_of(Where), ("it is the subject of {} too", label(within(Where)))) :- label(within(Where), _).
in_words(inside_itself, "it stands inside a phrase for the same entity").

in_words(last_role(Role, Gap), ("it was {} {}", label(as(Role)), label(gap(Gap)))) :-
    form_weight(last_role(Role, Gap), _).
in_words(was_pronoun(Gap), ("it was a pronoun {}", label(gap(Gap)))) :- form_weight(was_pronoun(Gap), _).
in_words(was_cp, "it was the Cp").

in_words(sort(Sort, Role), ("it is a {}, and {}", Sort, label(as(Role)))) :- form_weight(sort(Sort, Role), _).
in_words(number(Sort, sg), ("it is one {}", Sort)) :- form_weight(number(Sort, sg), _).
in_words(number(Sort, pl), ("it is more than one {}", Sort)) :- form_weight(number(Sort, pl), _).
in_words(ever(Form), ("it has come up as {}", label(as(Form)))) :- label(as(Form), _).
in_words(ever(Form, Gap), ("it has been {}, and last came up {}", label(as(Form)), label(gap(Gap)))) :-
    form_weight(ever(Form, Gap), _).
in_words(type(Type), ("it has the type {}", Type)) :- form_weight(type(Type), _).

in_words(competitor(left), "something to its left competes").
in_words(competitor(before), "something in the last utterance competes").
in_words(habit(Kind, N), ("at least {} in a hundred recent mentions are {}", N, label(share(Kind)))) :-
    form_weight(habit(Kind, N), _).
in_words(participant, "it speaks or is spoken to").

message(form_factor(Name), Words) :- in_words(Name, Words), form_weight(Name, _).
