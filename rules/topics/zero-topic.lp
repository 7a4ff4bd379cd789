% Zero topic assignment (Walker, Iida and Cote 1994): a zero that stands for the previous Cb may be read as
% the topic, which turns a retain into a continue. It is optional, so both readings are candidates.

prominent(Utterance, Entity, Key) :- evoking(Utterance, Mention), refers(Mention, Entity), prominence(Mention, Key).
overshadowed(Utterance, Key) :- prominent(Utterance, _, Key), prominent(Utterance, _, Higher), Higher < Key.
leads_anyway(Utterance, Entity) :- prominent(Utterance, Entity, Key), not overshadowed(Utterance, Key).

{ zero_topic(Utterance, Center) } :-
    previous(Before, Utterance), cb(Before, Center), cb(Utterance, Center),
    evoking(Utterance, Zero), form(Zero, zero), refers(Zero, Center), not leads_anyway(Utterance, Center).

salience(Zero, (0, 0, 0, 0)) :-
    zero_topic(Utterance, Center), mention(Utterance, Zero), form(Zero, zero), refers(Zero, Center).

% It is for when no other continue is available: a continue without it wins.
priority(zero_topic, 50).
cost(Utterance, zero_topic, 1, Center) :- zero_topic(Utterance, Center).

refuse("a zero topic takes the topic's place in the Cf, which only ranking=japanese has") :-
    not setting(ranking, japanese).

% In words.
note(Utterance, Center, "zero topic") :- zero_topic(Utterance, Center).
label(zero_topic, "zero topic assignment").
message(Utterance, zero_topic, "needs a zero topic") :- zero_topic(Utterance, _).
