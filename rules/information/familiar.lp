% Whether the discourse has spoken of an entity before.

remember(Utterance, Entity, mentioned) :- mention(Utterance, Mention), refers(Mention, Entity).

mentioned_before(Mention) :-
    mention(Utterance, Mention), refers(Mention, Entity), recalled(Utterance, Entity, mentioned).
mentioned_before(Mention) :-
    mention(Utterance, Mention), mention(Utterance, Left), Left < Mention,
    refers(Mention, Entity), refers(Left, Entity).

% An @entity line declares that the hearer knows an entity: as unused, unless it gives another status.
declared(Mention, Status) :-
    mention(Utterance, Mention), refers(Mention, Entity), recalled(Utterance, Entity, declared(Status)).
