% Among tied candidates, the leftmost open mention gets the antecedent that the search meets first, and so
% on. This only orders the ties: it ranks below every priority, and the utterance is still ambiguous.

tie_break(Utterance, 2 * N - 1, Order) :-
    mention(Utterance, Mention), open(Mention, N), found(Mention, Source, _), source_order(Source, Order).
tie_break(Utterance, 2 * N, Place) :-
    mention(Utterance, Mention), open(Mention, N), found(Mention, _, Place).
