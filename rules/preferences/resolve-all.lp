% Leave as few mentions unresolved as the filters allow.

priority(resolution, 400).
cost(Utterance, resolution, 1, Mention) :- mention(Utterance, Mention), unresolved(Mention).

% In words.
label(resolution, "the search for a complete reading").
message(Utterance, resolution, ("leaves {} unresolved", Mention)) :- mention(Utterance, Mention), unresolved(Mention).
