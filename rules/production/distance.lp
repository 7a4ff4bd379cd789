% How many mentions back an entity last came up, as far as 32. The very next mention is 1 back.

#include "trail.lp".

size(Utterance, Size) :- utterance(Utterance), Size = #count { Mention : mention(Utterance, Mention) }.

% By the end of an utterance, so many mentions have followed one of the entity's.
followed_by(Utterance, Entity, Size - Position) :-
    evoking(Utterance, Mention), refers(Mention, Entity), position(Mention, Position), size(Utterance, Size).
followed_by(Utterance, Entity, Count + Size) :-
    followed_by(Utterance - 1, Entity, Count), size(Utterance, Size), not talked_of(Utterance, Entity),
    Count + Size < 32.

mentions_back(Mention, Count + Position) :-
    to_word(Utterance, Mention, Entity), followed_by(Utterance - 1, Entity, Count), position(Mention, Position).
mentions_back(Mention, Own - Its) :- nearest_said(Mention, Other), position(Other, Its), position(Mention, Own).
