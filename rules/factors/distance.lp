% How far away the antecedent is. Distances go by bands, each named for its smallest number.

#include "memory.lp".

band(1, 1; 2, 2; 3, 3; 4..7, 4; 8..15, 8).

% In utterances. An entity can be both in this one and in an earlier one.
factor(Mention, Entity, distance(0)) :- on_the_left(Mention, Entity, Other).
factor(Mention, Entity, distance(Band)) :- ago(Mention, Entity, N), band(N, Band).

% Or it is out of mind, or is yet to be mentioned, or is two entities taken together.
earlier(Mention, Entity) :- finds(Mention, Entity, (older; speech; declared), Place).
factor(Mention, Entity, distance(faded)) :- earlier(Mention, Entity), not ago(Mention, Entity, _).
factor(Mention, Entity, distance(ahead)) :-
    finds(Mention, Entity, to_the_right, Place), not earlier(Mention, Entity), not on_the_left(Mention, Entity, _).
factor(Mention, Entity, distance(pair)) :- finds(Mention, Entity, (two_people; two_entities), Place).

% Within the utterance, in mentions.
factor(Mention, Entity, gap(Band)) :-
    on_the_left(Mention, Entity, Other), position(Mention, Here), position(Other, There), band(Here - There, Band).

% The utterance before matters less, the further into its own the pronoun stands.
factor(Mention, Entity, lead_in(Band)) :- ago(Mention, Entity, 1), position(Mention, N), band(N, Band).

% In words.
label(band(1), "1"; band(2), "2"; band(3), "3"; band(4), "4 to 7"; band(8), "8 to 15").
label(distance(0), "is mentioned to the pronoun's left"; distance(1), "is in the utterance before").
message(distance(Band), ("came up {} utterances ago", label(band(Band)))) :- band(Band, Band), Band > 1.
label(distance(faded), "has not come up lately"; distance(ahead), "is only mentioned after the pronoun").
label(distance(pair), "is two entities taken together").
label(gap(1), "is the mention just before the pronoun").
message(gap(Band), ("is {} mentions before the pronoun", label(band(Band)))) :- band(Band, Band), Band > 1.
message(lead_in(Band), ("is one utterance back, for a pronoun at place {}", label(band(Band)))) :- band(Band, Band).
