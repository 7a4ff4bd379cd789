% Where the search found each referent. A module in search/ derives finds(Mention, Entity, Source, Place), and
% numbers its sources. A referent counts as found in the first source that has it.

turns_up(Mention, Source, Place) :- refers(Mention, Entity), finds(Mention, Entity, Source, Place).
too_late(Mention, Source) :-
    turns_up(Mention, Source, Place), source_order(Source, Second),
    turns_up(Mention, Sooner, Elsewhere), source_order(Sooner, First), First < Second.
found(Mention, Source, Place) :- turns_up(Mention, Source, Place), not too_late(Mention, Source).

found(Mention, nowhere, 0) :- unresolved(Mention).
source_order(nowhere, 9).
