% Two more violations that real texts have. They are excused only for a referent that the encoder backs.

#include "evidence.lp".

backed(Mention) :- refers(Mention, Entity), encoder_gives(Mention, Entity, 50).

% "They" can be a firm or a stranger, even when two people are at hand.
starred_violation(Utterance, agreement, Mention) :-
    wants_a_group(Utterance, Mention), backed(Mention),
    meets(Mention, sort, Sort), not meets(Mention, gender, masc), not meets(Mention, gender, fem).

% A name may come back deep inside a later phrase: "she sold the oven that had made Ann famous".
starred_violation(Utterance, contra_index, (Pronoun, Noun)) :-
    mention(Utterance, Pronoun), backed(Pronoun), disjoint(Pronoun, Noun, command),
    contains(Outer, Noun), not role(Noun, poss), not disjoint(Pronoun, Noun, arguments).
