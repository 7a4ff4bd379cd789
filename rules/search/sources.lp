% Where an open mention can find its antecedent: finds(Mention, Entity, Source, Place).
% A smaller place comes sooner within its source.

#include "older.lp".

% The previous Cf, in its order.
finds(Mention, Entity, previous_cf, Rank) :-
    open(Mention), mention(Utterance, Mention), previous(Before, Utterance), cf(Before, Entity, Rank).

% The mentions to its left.
on_left(Mention, Entity, Place) :-
    open(Mention), pair(Other, Mention), not predicative(Other),
    refers(Other, Entity), position(Other, Position), reading_order(Mention, Direction), Place = Direction * Position.
finds(Mention, Entity, to_the_left, Place) :-
    on_left(Mention, Entity, Place), Place = #min { Any : on_left(Mention, Entity, Any) }.

% They are read from left to right, unless a theory says otherwise.
#defined looks_backwards/1.
reading_order(Mention, 1) :- open(Mention), not looks_backwards(Mention).
reading_order(Mention, -1) :- looks_backwards(Mention).

% The given mentions to its right (cataphora), from left to right.
on_right(Mention, Entity, Position) :-
    open(Mention), pair(Mention, Other), not predicative(Other), given(Other, Entity), position(Other, Position).
finds(Mention, Entity, to_the_right, Place) :-
    on_right(Mention, Entity, Place), Place = #min { Any : on_right(Mention, Entity, Any) }.

% In words.
label(previous_cf, "the previous Cf").
label(to_the_left, "the mentions to its left").
label(to_the_right, "the mentions to its right").
