% Format 1 ignored #show. Showing one predicate must not hide the centers.
focus(U, E) :- cp(U, E).
#show focus/2.
