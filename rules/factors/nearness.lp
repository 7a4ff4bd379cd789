% How far away the antecedent is in mentions, since a long utterance puts more in between than a short one.

#include "memory.lp".

% The memory has how many mentions have followed the entity's, up to 32.
mention_count(Utterance, Count) :- utterance(Utterance), Count = #count { Mention : mention(Utterance, Mention) }.
remember(Utterance, Entity, followed_by(Count - Position)) :-
    evoking(Utterance, Mention), refers(Mention, Entity), position(Mention, Position), mention_count(Utterance, Count).
remember(Utterance, Entity, followed_by(N + Count)) :-
    recalled(Utterance, Entity, followed_by(N)), mention_count(Utterance, Count), N + Count < 32,
    lingers(Utterance, Entity), not comes_up(Utterance, Entity).
forget(Utterance, Entity, followed_by(N)) :- recalled(Utterance, Entity, followed_by(N)).

mentions_back(Mention, Entity, Here + N) :-
    open(Mention), mention(Utterance, Mention), position(Mention, Here), recalled(Utterance, Entity, followed_by(N)).
mentions_back(Mention, Entity, Here - There) :-
    on_the_left(Mention, Entity, Other), position(Mention, Here), position(Other, There).

% The nearer it is, the more of these hold.
factor(Mention, Entity, within(Limit)) :- mentions_back(Mention, Entity, N), Limit = (2; 4; 8; 16; 32), N <= Limit.

% In words.
message(within(Limit), ("is among the last {} mentions", Limit)) :- Limit = (2; 4; 8; 16; 32).
