% Two violations that real texts are full of. They are shown, but count against no candidate.

% "They" can be a firm or a stranger: a singular of a known sort that is no "he" or "she". Two people come first.
starred_violation(Utterance, agreement, Mention) :-
    wants_a_group(Utterance, Mention), not split_pair(Mention, _, _, two_people, _),
    meets(Mention, sort, Sort), not meets(Mention, gender, masc), not meets(Mention, gender, fem).

% A second subject in one clause mostly takes up the first: "the new oven, it never heats".
starred_violation(Utterance, contra_index, (Left, Right)) :-
    mention(Utterance, Left), disjoint(Left, Right, arguments), role(Left, subj), role(Right, subj),
    not disjoint(Left, Right, containment), not disjoint(Left, Right, conjuncts).
