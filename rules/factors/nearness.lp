% How far away the antecedent is in mentions, since a long utterance puts more in between than a short one.

#include "memory.lp".

% A mention ends where the last of those inside it stands.
ends_at(Mention, Start + Inside) :- position(Mention, Start), Inside = #count { Inner : contains(Mention, Inner) }.
mention_count(Utterance, Count) :- utterance(Utterance), Count = #count { Mention : mention(Utterance, Mention) }.

% The memory has how many mentions have followed the entity's, up to 32.
remember(Utterance, Entity, followed_by(Count - End)) :-
    evoking(Utterance, Mention), refers(Mention, Entity), ends_at(Mention, End), mention_count(Utterance, Count).
remember(Utterance, Entity, followed_by(N + Count)) :-
    recalled(Utterance, Entity, followed_by(N)), mention_count(Utterance, Count), N + Count < 32,
    lingers(Utterance, Entity), not comes_up(Utterance, Entity).
forget(Utterance, Entity, followed_by(N)) :- recalled(Utterance, Entity, followed_by(N)).

mentions_back(Mention, Entity, Here + N) :-
    open(Mention), mention(Utterance, Mention), position(Mention, Here), recalled(Utterance, Entity, followed_by(N)).
mentions_back(Mention, Entity, Here - End) :-
    on_the_left(Mention, Entity, Other), position(Mention, Here), ends_at(Other, End).

% The nearer it is, the more of these hold.
factor(Mention, Entity, within(Limit)) :- mentions_back(Mention, Entity, N), Limit = 2 ** (0..5), N <= Limit.

% In words.
label(within(1), "ends just before the pronoun").
message(within(Limit), ("ends at most {} mentions before the pronoun", Limit)) :- Limit = 2 ** (1..5).
