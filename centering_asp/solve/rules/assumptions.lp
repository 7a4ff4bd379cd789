% --assume takes the place of the choice, even where the search would not find the entity.

fixed(Mention) :- assumed(Mention, _).
fixed(Mention) :- assumed_unresolved(Mention).

refers(Mention, Entity) :- assumed(Mention, Entity).
finds(Mention, Entity, assumption, 0) :- assumed(Mention, Entity).
source_order(assumption, 8).

% In words.
label(assumption, "your assumption").
message(Utterance, Mention, "you assume that it is unresolved") :-
    mention(Utterance, Mention), assumed_unresolved(Mention).
