% How likely the words make the entity, by a pretrained encoder. Chances go by bands, each named for its smallest.

#include "../encoder/evidence.lp".

factor(Mention, Entity, meaning(Least)) :-
    encoder_gives(Mention, Entity, Least), chance_band(Least, Next),
    not encoder_gives(Mention, Entity, Next).
factor(Mention, Entity, meaning(0)) :- finds(Mention, Entity, Source, Place), not encoder_gives(Mention, Entity, 1).

% In words.
label(meaning(0), "has under 1% by meaning").
message(meaning(Least), ("has {} to {}% by meaning", Least, Next)) :- chance_band(Least, Next).
