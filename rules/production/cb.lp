% The Cb is a pronoun, and nothing else is. Gordon, Grosz and Gilliom (1993) found that a sentence is read more
% slowly if it repeats the name of its Cb, and found no such penalty for other entities.

for_pronoun(Mention, ("{} is the Cb", Entity)) :- to_word(Utterance, Mention, Entity), cb(Utterance, Entity).

against_pronoun(Mention, ("{} is not the Cb", Entity)) :-
    to_word(Utterance, Mention, Entity), not cb(Utterance, Entity).
