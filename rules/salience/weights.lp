% An entity's weight (Lappin and Leass 1994, sections 2.1.4 and 2.1.5).

#include "factors.lp".

% The four utterances before this one are kept, and each of their entities with its latest mention.
evokes(Utterance, Mention, Entity) :- mention(Utterance, Mention), referring(Mention), refers(Mention, Entity).
comes_again(Mention, Entity) :- evokes(Utterance, Mention, Entity), evokes(Utterance, Later, Entity), Later > Mention.
latest(Utterance, Entity, Mention) :- evokes(Utterance, Mention, Entity), not comes_again(Mention, Entity).
shelve(Utterance, kept, Entity, -Position) :- latest(Utterance, Entity, Mention), position(Mention, Position).
still_kept(Utterance, Entity) :- shelved(Utterance, kept, Entity, Then, Rank), Utterance - Then <= 4.

% A new utterance first halves every weight.
halved(Utterance, Entity, Weight / 2) :- recalled(Utterance, Entity, weighed(Weight)), still_kept(Utterance, Entity).

% Then an entity gains each factor once, however many of its mentions earn it.
gains(Utterance, Entity, Factor) :- evokes(Utterance, Mention, Entity), earns(Mention, Factor).
gain(Utterance, Entity, Sum) :-
    gains(Utterance, Entity, recency),
    Sum = #sum { Weight, Factor : gains(Utterance, Entity, Factor), weight(Factor, Weight) }.

weight(Utterance, Entity, Old + New) :- halved(Utterance, Entity, Old), gain(Utterance, Entity, New).
weight(Utterance, Entity, Old) :- halved(Utterance, Entity, Old), not gains(Utterance, Entity, recency).
weight(Utterance, Entity, New) :- gain(Utterance, Entity, New), not halved(Utterance, Entity, _).

forget(Utterance, Entity, weighed(Weight)) :- recalled(Utterance, Entity, weighed(Weight)).
remember(Utterance, Entity, weighed(Weight)) :- weight(Utterance, Entity, Weight).
