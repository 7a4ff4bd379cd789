% The complex noun phrase assumption of Walker and Prince, which Tetreault (2001, section 5.2) keeps: the entities
% of a noun phrase go from left to right, so in "Ann's aunt" Ann comes before the aunt.

% A possessor belongs to the smallest mention around it, unless a clause comes between.
possessor_inside(Possessor, Outer) :-
    role(Possessor, poss), contains(Outer, Possessor), in_clause(Possessor, Clause), in_clause(Outer, Clause).
further_out(Possessor, Outer) :- possessor_inside(Possessor, Inner), contains(Outer, Inner).
possessor_of(Possessor, Owned) :- possessor_inside(Possessor, Owned), not further_out(Possessor, Owned).

% In "Ann's aunt's cat" both possessors go with the whole phrase: the aunt one step ahead of it, and Ann two.
goes_ahead(Mention, Mention, 0) :- mention(Utterance, Mention), not possessor_of(Mention, _).
goes_ahead(Possessor, Phrase, Steps + 1) :- possessor_of(Possessor, Owned), goes_ahead(Owned, Phrase, Steps).
