% How far away the antecedent is.

#include "memory.lp".

% In utterances. An entity can be both in this one and in an earlier one.
factor(Mention, Entity, distance(0)) :- on_the_left(Mention, Entity, Other).
factor(Mention, Entity, distance(Band)) :-
    open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, ago(N)), band(N, Band).

% Or it is out of mind, or is yet to be mentioned, or is two entities taken together.
factor(Mention, Entity, distance(faded)) :-
    finds(Mention, Entity, (older; speech; declared), Place), mention(Utterance, Mention),
    not recalled(Utterance, Entity, ago(_)).
factor(Mention, Entity, distance(ahead)) :-
    finds(Mention, Entity, to_the_right, Place), not finds(Mention, Entity, older, _), not on_the_left(Mention, Entity, _).
factor(Mention, Entity, distance(two_people)) :- finds(Mention, Entity, two_people, Place).
factor(Mention, Entity, distance(two_entities)) :- finds(Mention, Entity, two_entities, Place).

% Within the utterance, how many mentions back.
factor(Mention, Entity, gap(Band)) :-
    on_the_left(Mention, Entity, Other), position(Mention, Here), position(Other, There), band(Here - There, Band).

% The previous utterance matters less, the further into its own the pronoun stands.
factor(Mention, Entity, lead_in(Band)) :-
    open(Mention), mention(Utterance, Mention), recalled(Utterance, Entity, ago(1)), position(Mention, N), band(N, Band).

% Each band is named for its smallest number.
band(1, 1; 2, 2; 3, 3; 4..7, 4; 8..15, 8).

% In words.
label(distance(0), "is mentioned to the pronoun's left"; distance(1), "is in the utterance before").
message(distance(Band), ("came up {} utterances ago", label(band(Band)))) :- band(Band, Band), Band > 1.
label(distance(faded), "has not come up lately"; distance(ahead), "is only mentioned after the pronoun").
label(distance(two_people), "is a pair of people"; distance(two_entities), "is a pair from the previous Cf").
label(gap(1), "is the mention just before the pronoun").
message(gap(Band), ("is {} mentions before the pronoun", label(band(Band)))) :- band(Band, Band), Band > 1.
message(lead_in(Band), ("is in the utterance before, and the pronoun is mention {}", label(band(Band)))) :- band(Band, Band).
label(band(1), "1"; band(2), "2"; band(3), "3"; band(4), "4 to 7"; band(8), "8 to 15").
