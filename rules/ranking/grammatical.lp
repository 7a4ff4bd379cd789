% The Cf by grammatical role (Brennan, Friedman and Pollard 1987).

% The main clause comes before the clauses inside it; then the role decides; then the position.
salience(Mention, (Depth, Rank, Position)) :-
    depth(Mention, Depth), role(Mention, Role), role_rank(Role, Rank), position(Mention, Position).

% Subject, object, second object, other subcategorized functions, adjuncts.
role_rank(subj, 1; obj, 2; obj2, 3; obl, 4; adj, 5; poss, 5).

% In words.
message(cf, "ranked by clause depth, then grammatical role, then position").
