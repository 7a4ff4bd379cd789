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

% The same for its last noun phrase. A chain of pronouns may have gone astray, but a noun is certain.
named_in(Utterance, Entity) :- evoking(Utterance, Mention), given(Mention, Entity), refers(Mention, Entity).
remember(Utterance, Entity, ever(named(1))) :- named_in(Utterance, Entity).
remember(Utterance, Entity, ever(named(N + 1))) :-
    recalled(Utterance, Entity, ever(named(N))), N < 15, not named_in(Utterance, Entity), not fades(Utterance, Entity).
forget(Utterance, Entity, ever(named(N))) :- recalled(Utterance, Entity, ever(named(N))).
named_on_the_left(Mention, Entity) :- stands_after(Mention, Other), given(Other, Entity).
factor(Mention, Entity, named(0)) :- named_on_the_left(Mention, Entity).
factor(Mention, Entity, named(Band)) :-
    ever(Mention, Entity, named(N)), band(N, Band), not named_on_the_left(Mention, Entity).

% "It" and "they" reach less far than "he" and "she".
factor(Mention, Entity, remote(Class)) :-
    ago(Mention, Entity, N), N > 1, marks(Mention, Feature, Class), Class = (neut; pl).

% The utterance before matters less, the further into its own the pronoun stands.
factor(Mention, Entity, lead_in(Band)) :- ago(Mention, Entity, 1), position(Mention, N), band(N, Band).

% In words.
label(band(1), "1"; band(2), "2"; band(3), "3"; band(4), "4 to 7"; band(8), "8 to 15").
label(distance(0), "is mentioned to the pronoun's left"; distance(1), "is in the utterance before").
message(distance(Band), ("came up {} utterances ago", label(band(Band)))) :- band(Band, Band), Band > 1.
label(distance(faded), "has not come up lately"; distance(ahead), "is only mentioned after the pronoun").
label(distance(pair), "is two entities taken together").
label(named(0), "has a noun phrase to the pronoun's left"; named(1), "has a noun phrase in the utterance before").
message(named(Band), ("last had a noun phrase {} utterances ago", label(band(Band)))) :- band(Band, Band), Band > 1.
label(remote(neut), "is far back for a neuter pronoun"; remote(pl), "is far back for a plural pronoun").
message(lead_in(Band), ("is one utterance before a pronoun that is mention {}", label(band(Band)))) :- band(Band, Band).
