% A search that knows nothing of centers: it goes back through the text, one mention at a time.

#include "same-utterance.lp".
#include "older.lp".

source_order(to_the_left, 1; speech, 2; older, 3; declared, 4; to_the_right, 5).

looks_backwards(Mention) :- open(Mention).

% An utterance leaves each of its entities behind at its last mention, the rightmost first.
mentioned_at(Utterance, Entity, Position) :-
    evoking(Utterance, Mention), refers(Mention, Entity), position(Mention, Position).
mentioned_again(Utterance, Entity, Position) :-
    mentioned_at(Utterance, Entity, Position), mentioned_at(Utterance, Entity, Later), Later > Position.
keeps(Utterance, Entity, -Position) :-
    mentioned_at(Utterance, Entity, Position), not mentioned_again(Utterance, Entity, Position).

% In words.
label(older, "the earlier text").
