% What a pretrained encoder suggests. It has read the bare words, and shares out 100% among the mentions before each
% open one. It knows nothing of entities. A theory gets these facts only if it reads the first.

#defined encoder_suggests/3.    % (Mention, Key, Percent): the chance that it takes up the mention with this key
#defined encoder_key/2.         % (Mention, Key): a number for a mention that is suggested
#defined encoder_done_with/2.   % (Utterance, Key): no later utterance has this key suggested

% An entity is remembered by the keys of its mentions, for as long as they are needed.
remember(Utterance, Entity, mentioned_as(Key)) :-
    mention(Utterance, Mention), encoder_key(Mention, Key), refers(Mention, Entity),
    not encoder_done_with(Utterance, Key).
forget(Utterance, Entity, mentioned_as(Key)) :-
    encoder_done_with(Utterance, Key), recalled(Utterance, Entity, mentioned_as(Key)).

% A suggested mention speaks for whatever it refers to in this reading, so an earlier error is carried on.
vouches_for(Mention, Entity, Key, Percent) :-
    encoder_suggests(Mention, Key, Percent), mention(Utterance, Mention),
    recalled(Utterance, Entity, mentioned_as(Key)).
vouches_for(Mention, Entity, Key, Percent) :-
    encoder_suggests(Mention, Key, Percent), pair(Other, Mention), encoder_key(Other, Key), refers(Other, Entity).

% An entity's mentions pool their chances: encoder_gives(Mention, Entity, 50) says that it has at least 50%.
chance_band(1, 3; 3, 7; 7, 15; 15, 30; 30, 50; 50, 70; 70, 85; 85, 95; 95, 100).
vouched_for(Mention, Entity) :- vouches_for(Mention, Entity, Key, Percent).
encoder_gives(Mention, Entity, Least) :-
    vouched_for(Mention, Entity), chance_band(Least, Next),
    #sum { Percent, Key : vouches_for(Mention, Entity, Key, Percent) } >= Least.
