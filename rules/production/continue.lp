% The Cb is a pronoun only in a continue, where cohesion and salience both hold (Kibble and Power 2004, table 1).

#include "cb.lp".

against_pronoun(Mention, ("{} would be the Cb, but not in a continue", Entity)) :-
    to_word(Utterance, Mention, Entity), cb(Utterance, Entity), not transition(Utterance, continue).
