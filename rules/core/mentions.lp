% Words for talking about mentions.

% Personal, possessive, reflexive and zero pronouns. Relative pronouns are a class of their own.
pronoun(Mention) :- form(Mention, (pron; refl; zero)).

% A predicative describes something. Every other mention evokes an entity.
evoking(Utterance, Mention) :- mention(Utterance, Mention), not predicative(Mention).

% An entity is pronominalized where a pronoun evokes it.
pronominalized(Utterance, Entity) :- evoking(Utterance, Mention), pronoun(Mention), refers(Mention, Entity).

% The filters compare two mentions of an utterance when at least one of them is open.
pair(Left, Right) :- mention(Utterance, Left), mention(Utterance, Right), Left < Right, open(Left).
pair(Left, Right) :- mention(Utterance, Left), mention(Utterance, Right), Left < Right, open(Right).

corefer(Left, Right) :- pair(Left, Right), refers(Left, Entity), refers(Right, Entity).
