% What speaks for or against a pronoun. The factors were chosen by cross-validation on GUM's training documents.

#include "trail.lp".
#include "distance.lp".
#include "style.lp".

% One factor always holds, and its weight is the starting point.
form_factor(Mention, always) :- to_word(Utterance, Mention, Entity).

% How many utterances ago the entity came up, from 0 for this one to 3, or far. Several factors depend on it.
gap(Mention, 0) :- said_again(Mention).
gap(Mention, Ago) :- left_behind(Mention, mention, Ago).
gap(Mention, far) :- to_word(Utterance, Mention, Entity), not said_again(Mention), not left_behind(Mention, mention, _).

% How many mentions ago it came up. Just one of these holds, so that its weight is the whole effect of distance.
is_within(Mention, N) :- mentions_back(Mention, Count), N = (2; 4; 8; 16; 32), Count <= N.
form_factor(Mention, close(N)) :- is_within(Mention, N), not is_within(Mention, N / 2).
form_factor(Mention, distant) :- to_word(Utterance, Mention, Entity), not is_within(Mention, _).

% The mention's place: its role, how late it comes, and where its entity stands in the same utterance.
form_factor(Mention, role(Role)) :- to_word(Utterance, Mention, Entity), role(Mention, Role).
form_factor(Mention, late(N)) :- gap(Mention, Gap), Gap != 0, position(Mention, Position), N = (2; 4; 8), Position > N.
stands_in(Mention, Other, own_clause) :-
    same_to_the_left(Mention, Other), in_clause(Mention, Own), in_clause(Other, Own).
stands_in(Mention, Other, outer_clause) :-
    same_to_the_left(Mention, Other), in_clause(Mention, Own), subclause(Own, Outer, Kind), in_clause(Other, Outer).
form_factor(Mention, after(Role, Where)) :-
    nearest_said(Mention, Other), stands_in(Mention, Other, Where), role(Mention, Role).
form_factor(Mention, subject_of(Where)) :- stands_in(Mention, Other, Where), role(Other, subj).
form_factor(Mention, inside_itself) :-
    to_word(Utterance, Mention, Entity), contains(Outer, Mention), refers(Outer, Entity).

% The antecedent: its role, and whether it was a pronoun, or the Cp.
leaves(Utterance, Entity, role(Role)) :-
    evoking(Utterance, Mention), refers(Mention, Entity), role(Mention, Role), Role = (subj; obj; poss).
form_factor(Mention, last_role(Role, Ago)) :- left_behind(Mention, role(Role), Ago).
form_factor(Mention, last_role(Role, 0)) :- nearest_said(Mention, Other), role(Other, Role).
form_factor(Mention, was_pronoun(0)) :- nearest_said(Mention, Other), pronoun(Other).
form_factor(Mention, was_pronoun(1)) :-
    gap(Mention, 1), to_word(Utterance, Mention, Entity), pronominalized(Utterance - 1, Entity).
form_factor(Mention, was_cp) :- to_word(Utterance, Mention, Entity), previous(Before, Utterance), cp(Before, Entity).

% What the entity is.
of_sort(Mention, Sort) :- referent_is(Mention, sort, Sort).
of_sort(Mention, person) :- natural_gender, referent_is(Mention, gender, (masc; fem; com)).
of_sort(Mention, thing) :- natural_gender, referent_is(Mention, gender, neut).
form_factor(Mention, sort(Sort, Role)) :- of_sort(Mention, Sort), role(Mention, Role).
form_factor(Mention, number(Sort, Number)) :- of_sort(Mention, Sort), would_mark(Mention, number, Number).

% How earlier utterances have put it, and the corpus's type for it.
put_as(Mention, pron) :- pronoun(Mention).
put_as(Mention, Form) :- form(Mention, Form), Form = (name; def; indef), not tag(Mention, phrase, _).
put_as(Mention, Kind) :- mention(Utterance, Mention), tag(Mention, phrase, Kind).
remember(Utterance, Entity, put_as(Form)) :-
    evoking(Utterance, Mention), refers(Mention, Entity), put_as(Mention, Form).
remember(Utterance, Entity, of_type(Type)) :-
    evoking(Utterance, Mention), refers(Mention, Entity), tag(Mention, type, Type).
form_factor(Mention, ever(Form; Form, Gap)) :-
    to_word(Utterance, Mention, Entity), recalled(Utterance, Entity, put_as(Form)), gap(Mention, Gap).
form_factor(Mention, type(Type)) :- to_word(Utterance, Mention, Entity), recalled(Utterance, Entity, of_type(Type)).

% Competitors, to its left or in the utterance before.
form_factor(Mention, competitor(left)) :- competitor(Mention, Other), just_said(Mention, Phrase, Other).
form_factor(Mention, competitor(before)) :- competitor(Mention, Other), said_last(Mention, Other).

% A text that has been full of pronouns goes on so. But the one who is speaking is seldom "she".
form_factor(Mention, habit(Kind, N)) :-
    to_word(Utterance, Mention, Entity), habit(Utterance - 1, Kind, Share), N = (3; 6; 12; 24), Share >= 10 * N.
form_factor(Mention, participant) :- to_word(Utterance, Mention, Entity), participant(Utterance, Entity).

#include "factor-words.lp".
