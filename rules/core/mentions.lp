% Words for talking about mentions.

% Personal, possessive, reflexive and zero pronouns. Relative pronouns are a class of their own.
pronoun(Mention) :- form(Mention, (pron; refl; zero)).

% A predicative describes something. Every other mention evokes an entity.
evoking(Utterance, Mention) :- mention(Utterance, Mention), not predicative(Mention).

% An entity is pronominalized where a pronoun evokes it.
pronominalized(Utterance, Entity) :- evoking(Utterance, Mention), pronoun(Mention), refers(Mention, Entity).

% The theory decides what an open mention refers to, and so what a coordination with one in it does.
not_yet_known(Mention) :- open(Mention).
not_yet_known(Mention) :- conjunct(Mention, 1, First).

% The filters compare two mentions of an utterance when one of them is such, or is a pronoun with =NAME.
to_compare(Mention) :- not_yet_known(Mention).
to_compare(Mention) :- named_pronoun(Mention).
pair(Left, Right) :- mention(Utterance, Left), mention(Utterance, Right), Left < Right, to_compare(Left).
pair(Left, Right) :- mention(Utterance, Left), mention(Utterance, Right), Left < Right, to_compare(Right).

corefer(Left, Right) :- pair(Left, Right), refers(Left, Entity), refers(Right, Entity).
