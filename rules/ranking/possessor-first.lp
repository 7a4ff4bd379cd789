% The Cf of left-right centering (Tetreault 2001): by grammatical role, with a possessor before what it possesses.

#include "possessors.lp".

% A phrase ranks by clause depth, then role, then position, and its possessors go just ahead of it.
salience(Mention, (Depth, Rank, Position, -Steps)) :-
    goes_ahead(Mention, Phrase, Steps),
    depth(Phrase, Depth), role(Phrase, Role), role_rank(Role, Rank), position(Phrase, Position).

% Subject, object, second object, other subcategorized functions, adjuncts.
role_rank(subj, 1; obj, 2; obj2, 3; obl, 4; adj, 5; poss, 5).

% In words.
message(cf, "ranked by clause depth, then grammatical role, then position, a possessor before what it possesses").
