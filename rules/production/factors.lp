% What speaks for or against a pronoun. The factors were chosen by cross-validation on GUM's training documents.

#include "trail.lp".

% One factor always holds, and its weight is the starting point.
form_factor(Mention, always) :- to_word(Utterance, Mention, Entity).

% The gap since the last mention: 0 in the same utterance, then 1 to 3 utterances, or far. Most factors depend on it.
gap(Mention, 0) :- said_again(Mention).
gap(Mention, Ago) :- left_behind(Mention, mention, Ago).
gap(Mention, far) :- to_word(Utterance, Mention, Entity), not said_again(Mention), not left_behind(Mention, mention, _).
form_factor(Mention, gap(Gap)) :- gap(Mention, Gap).

% The mention's place: its role, how late it comes, and how near to an antecedent in its own utterance.
form_factor(Mention, role(Role; Role, Gap)) :- role(Mention, Role), gap(Mention, Gap).
form_factor(Mention, late(N)) :- gap(Mention, Gap), Gap != 0, position(Mention, Position), N = (2; 4; 8), Position > N.
form_factor(Mention, close(N)) :-
    nearest_said(Mention, Other), position(Other, Its), position(Mention, Own), N = (1; 2; 4), Own - Its <= N.
form_factor(Mention, same_clause) :- nearest_said(Mention, Other), in_clause(Other, Clause), in_clause(Mention, Clause).

% The antecedent: its role and form, the corpus's type for it, and whether it was the Cp.
manner(Mention, role(Role)) :- role(Mention, Role), Role = (subj; obj; poss).
manner(Mention, form(Form)) :- form(Mention, Form), Form = (name; def; indef).
manner(Mention, form(pron)) :- pronoun(Mention).
manner(Mention, type(Type)) :- mention(Utterance, Mention), tag(Mention, type, Type).
leaves(Utterance, Entity, Manner) :- evoking(Utterance, Mention), refers(Mention, Entity), manner(Mention, Manner).
came_as(Mention, Manner) :- left_behind(Mention, Manner, Ago).
came_as(Mention, Manner) :- nearest_said(Mention, Other), manner(Other, Manner).
form_factor(Mention, last_role(Role, Gap)) :- came_as(Mention, role(Role)), gap(Mention, Gap).
form_factor(Mention, last_form(Form, Gap)) :- came_as(Mention, form(Form)), gap(Mention, Gap).
form_factor(Mention, last_type(Type)) :- came_as(Mention, type(Type)).
form_factor(Mention, was_cp) :- to_word(Utterance, Mention, Entity), previous(Before, Utterance), cp(Before, Entity).

% The entity: what it is, and what earlier utterances have called it.
of_sort(Mention, Sort) :- referent_is(Mention, sort, Sort).
of_sort(Mention, person) :- natural_gender, referent_is(Mention, gender, (masc; fem; com)).
of_sort(Mention, thing) :- natural_gender, referent_is(Mention, gender, neut).
form_factor(Mention, sort(Sort)) :- of_sort(Mention, Sort).
form_factor(Mention, person(Gap; Role, Gap)) :- of_sort(Mention, person), role(Mention, Role), gap(Mention, Gap).
form_factor(Mention, known_sex) :- referent_is(Mention, gender, (masc; fem)).
remember(Utterance, Entity, called_by(Form)) :-
    evoking(Utterance, Mention), refers(Mention, Entity), form(Mention, Form), Form = (pron; name).
form_factor(Mention, ever(Form; Form, Gap)) :-
    to_word(Utterance, Mention, Entity), recalled(Utterance, Entity, called_by(Form)), gap(Mention, Gap).

% Competitors, to its left or in the utterance before.
form_factor(Mention, competitor(left)) :- competitor(Mention, Other), just_said(Mention, Phrase, Other).
form_factor(Mention, competitor(before)) :- competitor(Mention, Other), said_last(Mention, Other).

% People who say "I" and "you" use more pronouns, and the one who is speaking is seldom "she".
form_factor(Mention, dialogue(Gap)) :- mention(Utterance, Mention), gap(Mention, Gap), participant(Utterance, _).
form_factor(Mention, after_participant) :-
    just_said(Mention, Other, Entity), mention(Utterance, Mention), participant(Utterance, Entity).
form_factor(Mention, participant) :- to_word(Utterance, Mention, Entity), participant(Utterance, Entity).

#include "factor-words.lp".
