% An open mention can find its antecedent in its own utterance.

% The search meets a mention at its position, unless a theory puts it elsewhere.
#defined reordered_to/2.
met_at(Mention, Position) :- reordered_to(Mention, Position).
met_at(Mention, Position) :- position(Mention, Position), not reordered_to(Mention, _).

% A coordination that takes its referent from the mention is not among those to its left.
stands_after(Mention, Other) :-
    open(Mention), pair(Other, Mention), not predicative(Other), not gathers_from(Other, Mention).
gathers_from(Outer, Inner) :- conjunct(Outer, 1, First), contains(Outer, Inner).

% The mentions to its left, from left to right unless a theory says that it looks backwards.
#defined looks_backwards/1.
nearby(Mention, Entity, to_the_left, Position) :-
    not looks_backwards(Mention), stands_after(Mention, Other), refers(Other, Entity), met_at(Other, Position).
nearby(Mention, Entity, to_the_left, -Position) :-
    looks_backwards(Mention), stands_after(Mention, Other), refers(Other, Entity), met_at(Other, Position).

% The given mentions to its right (cataphora).
nearby(Mention, Entity, to_the_right, Position) :-
    open(Mention), pair(Mention, Other), not predicative(Other), not not_yet_known(Other),
    given(Other, Entity), met_at(Other, Position).

% On either side, an entity is found at the first of its mentions that the search meets.
finds(Mention, Entity, Side, Place) :-
    nearby(Mention, Entity, Side, Place), not met_before(Mention, Entity, Side, Place).
met_before(Mention, Entity, Side, Place) :-
    nearby(Mention, Entity, Side, Place), nearby(Mention, Entity, Side, Sooner), Sooner < Place.

% In words.
label(to_the_left, "the mentions to its left").
label(to_the_right, "the mentions to its right").
