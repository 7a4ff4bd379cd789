% Entities from further back. A search module says, with keeps(Utterance, Entity, Rank), which entities an
% utterance leaves behind and in what order. They go on a shelf, where later utterances can find them.

% Quoted speech has a shelf of its own, which only quoted speech can reach (Kameyama 1998).
shelve(Utterance, older, Entity, Rank) :- keeps(Utterance, Entity, Rank), not embedded(Utterance).
shelve(Utterance, speech, Entity, Rank) :- keeps(Utterance, Entity, Rank), embedded(Utterance).

reaches(Utterance, older) :- utterance(Utterance).
reaches(Utterance, speech) :- embedded(Utterance).

% The newest utterance comes first, and each in its own order: place 2003 is two utterances back, rank 3.
finds(Mention, Entity, Shelf, 1000 * (Utterance - Then) + Rank) :-
    open(Mention), mention(Utterance, Mention),
    reaches(Utterance, Shelf), shelved(Utterance, Shelf, Entity, Then, Rank).

% The entities of @entity lines lie on the shelf "declared" from the start.
finds(Mention, Entity, declared, Rank) :-
    open(Mention), mention(Utterance, Mention), shelved(Utterance, declared, Entity, _, Rank).

% In words.
label(older, "an older utterance").
label(speech, "earlier quoted speech").
label(declared, "the declared entities").
