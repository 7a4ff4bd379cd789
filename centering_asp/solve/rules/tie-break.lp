% Among tied candidates, the leftmost open mention gets the antecedent that the search meets first, and so
% on. This only orders the ties: it ranks below every priority, and the utterance is still ambiguous.

tie_break(Utterance, 2 * N - 1, Order) :-
    nth_open(Utterance, N, Mention), found(Mention, Source, Place), source_order(Source, Order).
tie_break(Utterance, 2 * N, Place) :- nth_open(Utterance, N, Mention), found(Mention, Source, Place).
