% Where the search found each referent. A module in search/ derives finds(Mention, Entity, Source, Place), and
% numbers its sources. A referent counts as found in the first source that has it.

too_late(Mention, Entity, Source) :-
    finds(Mention, Entity, Source, Place), source_order(Source, Second),
    finds(Mention, Entity, Sooner, Elsewhere), source_order(Sooner, First), First < Second.
found(Mention, Source, Place) :-
    refers(Mention, Entity), finds(Mention, Entity, Source, Place), not too_late(Mention, Entity, Source).

found(Mention, nowhere, 0) :- unresolved(Mention).
source_order(nowhere, 9).
