% How an entity was last mentioned, for up to three utterances afterwards.
% A theory says what it wants kept, as leaves(Utterance, Entity, Trace).

#defined leaves/3.
leaves(Utterance, Entity, mention) :- talked_of(Utterance, Entity).

trail(Utterance, Entity, Trace, 1) :- leaves(Utterance, Entity, Trace).
trail(Utterance, Entity, Trace, Ago + 1) :-
    utterance(Utterance), trail(Utterance - 1, Entity, Trace, Ago), Ago < 3, not talked_of(Utterance, Entity).

% The same, as the mention in hand sees it, unless its entity has come up again to its left.
left_behind(Mention, Trace, Ago) :-
    to_word(Utterance, Mention, Entity), trail(Utterance - 1, Entity, Trace, Ago), not said_again(Mention).

% If it has, this is the nearest such mention.
said_since(Mention, Other) :- same_to_the_left(Mention, Other), same_to_the_left(Mention, Later), Other < Later.
nearest_said(Mention, Other) :- same_to_the_left(Mention, Other), not said_since(Mention, Other).
