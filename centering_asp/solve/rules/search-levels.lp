% The priorities of the search order. The Nth open mention has two levels of its own, between 300 and 220.

priority(source(N), 302 - 2 * N) :- ordinal(N).
priority(place(N), 301 - 2 * N) :- ordinal(N).

% If every step holds one entity, these levels decide everything, and no lower one has a say.
refuse("this theory takes the first antecedent that fits, which leaves Rule 2 nothing to choose") :-
    requested(rule2), not setting(rule2, off), not one_step(_), Level < 300 : priority(rule2, Level).
