% "Ann, a nurse, ..." and "Ann, who lives next door, ...": a writer introduces a name that the hearer does not know
% (Strube and Hahn 1999, section 4.3; Strube 1998, section 3.2).

% Such a name comes with a relative clause or an appositive.
introduced_by(Name, Part) :- elaborates(Part, Name), form(Name, name), not predicative(Name).

% An appositive evokes its entity whatever it stands beside, as in "my neighbour, Ann" (Strube 1998).
introduced_by(Mention, Part) :- elaborates(Part, Mention), predicative(Part), not predicative(Mention).

% The introduction lasts to the end of that clause or appositive.
still_introducing(Part, Mention) :- introduced_by(Mention, Part).
still_introducing(Inner, Mention) :- still_introducing(Outer, Mention), contains(Outer, Inner).
still_introducing(Inner, Mention) :- still_introducing(Clause, Mention), in_clause(Inner, Clause).
still_introducing(Inner, Mention) :- still_introducing(Clause, Mention), subclause(Inner, Clause, _).
