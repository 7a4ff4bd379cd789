% An open mention can find its antecedent in the previous Cf, in that list's order.

finds(Mention, Entity, previous_cf, Rank) :-
    open(Mention), mention(Utterance, Mention), previous(Before, Utterance), cf(Before, Entity, Rank).

% Once it is no longer the previous Cf, it becomes one of the older ones.
keeps(Utterance, Entity, Rank) :- cf(Utterance, Entity, Rank).

% In words.
label(previous_cf, "the previous Cf").
