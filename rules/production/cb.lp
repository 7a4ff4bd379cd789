% The Cb is a pronoun, and nothing else is. Gordon, Grosz and Gilliom (1993) found that a sentence is read more
% slowly if it repeats the name of its Cb, and found no such penalty for other entities.

for_pronoun(Mention, ("{} would be the Cb", Entity)) :-
    to_word(Utterance, Mention, Entity), cb(Utterance, Entity).

against_pronoun(Mention, ("{} would not be the Cb", Entity)) :-
    to_word(Utterance, Mention, Entity), not cb(Utterance, Entity).
