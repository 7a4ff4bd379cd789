% The speaker allows for the hearer: a pronoun only where the theory, reading up to the end of this utterance,
% would resolve it to the intended entity without a tie.

try_pronoun(Mention) :- to_word(Utterance, Mention, Entity).

for_pronoun(Mention, ("a pronoun would be taken for {}", Entity)) :-
    to_word(Utterance, Mention, Entity), understood(Mention).

against_pronoun(Mention, ("a pronoun would be taken for {}", Other)) :-
    to_word(Utterance, Mention, Entity), heard_as(Mention, Other), not heard_as(Mention, Entity).
against_pronoun(Mention, ("a pronoun would fit {} as well as {}", Other, Entity)) :-
    to_word(Utterance, Mention, Entity), heard_as(Mention, Entity), misheard_as(Mention, Other).
against_pronoun(Mention, "a pronoun would be left unresolved") :-
    to_word(Utterance, Mention, Entity), not heard_as(Mention, _).
