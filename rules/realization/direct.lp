% Direct realization: an entity occurs where a mention refers to it, with that mention's salience.
% Between equal keys, the mention further left ranks higher.

occurs(Utterance, Entity, (Key, Mention, 0)) :-
    evoking(Utterance, Mention), refers(Mention, Entity), salience(Mention, Key).
