% McCoy and Strube (1999, figures 2 and 3): distance, a change of time, and competitors, in that order.

#include "threads.lp".

% 1. A full phrase if the last mention is more than two sentences back.
within_two(Mention) :- said_again(Mention).
within_two(Mention) :- left_behind(Mention, mention, Ago), Ago <= 2.
against_pronoun(Mention, ("{} was last mentioned more than two utterances ago", Entity)) :-
    to_word(Utterance, Mention, Entity), not within_two(Mention).

% 2. A pronoun for a second mention in the sentence, if nothing competes.
plain_repeat(Mention) :- said_again(Mention), not competitor(Mention, _).
for_pronoun(Mention, ("{} has come up in this utterance, and nothing competes", Entity)) :-
    to_word(Utterance, Mention, Entity), plain_repeat(Mention).

% 3. Otherwise a full phrase if the time has changed since the last mention.
against_pronoun(Mention, ("the time has changed since {} was last mentioned", Entity)) :-
    to_word(Utterance, Mention, Entity), within_two(Mention), not plain_repeat(Mention), new_thread(Mention).
in_thread(Mention) :- within_two(Mention), not plain_repeat(Mention), not new_thread(Mention).

% 4. With a competitor in the previous sentence, the first mention in this one is a full phrase.
competes_from_before(Mention, Other) :-
    in_thread(Mention), not said_again(Mention), competitor(Mention, Other), said_last(Mention, Other).
against_pronoun(Mention, ("{} in the previous utterance would fit a pronoun too", Other)) :-
    competes_from_before(Mention, Other).

% With one only to its left, a resolver decides. Theirs is Strube's, which is --theory s-list.
up_to_hearer(Mention) :-
    in_thread(Mention), not said_again(Mention), competitor(Mention, _), not competes_from_before(Mention, _).
try_pronoun(Mention) :- up_to_hearer(Mention).
for_pronoun(Mention, "a pronoun would be understood, despite a competitor to its left") :-
    up_to_hearer(Mention), understood(Mention).
against_pronoun(Mention, "with a competitor to its left, a pronoun would not be understood") :-
    up_to_hearer(Mention), not understood(Mention).

% A later mention is a pronoun unless a competitor has come in between.
comes_between(Mention, Other) :-
    in_thread(Mention), nearest_said(Mention, Last), just_said(Mention, Between, Other), Last < Between,
    competitor(Mention, Other).
against_pronoun(Mention, ("{} has come in between, and would fit a pronoun too", Other)) :-
    comes_between(Mention, Other).
for_pronoun(Mention, "no competitor has come in since the last mention") :-
    in_thread(Mention), said_again(Mention), not comes_between(Mention, _).

% 5. In the remaining cases, a pronoun.
for_pronoun(Mention, ("{} is recent, the time is the same, and nothing competes", Entity)) :-
    to_word(Utterance, Mention, Entity), in_thread(Mention), not competitor(Mention, _).
