% The Cf of Japanese (Walker, Iida and Cote 1994): topic, empathy, subject, second object, object, others.
% A mention has every prominence that it qualifies for, and the highest counts.

prominence(Mention, (1, 0, 0, Position)) :- tagged(Mention, topic), position(Mention, Position).
prominence(Mention, (2, 0, 0, Position)) :- tagged(Mention, empathy), position(Mention, Position).
prominence(Mention, (3, Depth, Rank, Position)) :-
    depth(Mention, Depth), role(Mention, Role), role_rank(Role, Rank), position(Mention, Position).

role_rank(subj, 1; obj2, 2; obj, 3; obl, 4; adj, 4; poss, 4).

% Beside a zero topic, a wa phrase gives up its topic rank and keeps the others.
#defined zero_topic/2.
demoted(Mention, (1, 0, 0, Position)) :-
    zero_topic(Utterance, _), mention(Utterance, Mention), position(Mention, Position).

salience(Mention, Key) :- prominence(Mention, Key), not demoted(Mention, Key).

% In words.
message(cf, "ranked by topic, then empathy, then grammatical role").
