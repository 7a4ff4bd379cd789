% What a metric in metrics/ sees. It must judge many orders of one text, so it is run once on every join
% that they contain: join(Cb, A, B) puts utterance B after utterance A, whose own Cb is Cb, or 0 for none.
% Each join counts as an utterance, so that the usual rules give it a Cb and a transition.
% Joins that differ only in the names of their entities are judged once: an entity that no rule names is a number.

#include "../core/backward-center.lp".
#include "../transitions/table.lp".
#include "../transitions/reported.lp".

#defined join/3.
#defined center/3.     % (Utterance, Entity, Rank): the Cf of an utterance of the text

utterance(join(Cb, A, B)) :- join(Cb, A, B).
previous(before(Cb, A), join(Cb, A, B)) :- join(Cb, A, B).

left(before(Cb, A), Cb, A) :- join(Cb, A, B).
cb(Before, Cb) :- left(Before, Cb, A), Cb != 0.
cf(Before, Entity, Rank) :- left(Before, Cb, A), center(A, Entity, Rank).
cp(Before, Entity) :- left(Before, Cb, A), center(A, Entity, 1).

cf(join(Cb, A, B), Entity, Rank) :- join(Cb, A, B), center(B, Entity, Rank).
cp(join(Cb, A, B), Entity) :- join(Cb, A, B), center(B, Entity, 1).
occurs(join(Cb, A, B), Entity, Rank) :- join(Cb, A, B), center(B, Entity, Rank), center(A, Entity, Other).

join_cb(A, B, Entity) :- cb(join(0, A, B), Entity).
join_cost(Cb, A, B, Level, Weight, (Name, Key)) :- cost(join(Cb, A, B), Name, Weight, Key), priority(Name, Level).
