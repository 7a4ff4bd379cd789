% Construct (Brennan, Friedman and Pollard 1987, step 1): a candidate gives each mention a referent.

% A given mention refers to what the annotation says, and a relative pronoun to what its host does.
refers(Mention, Entity) :- given(Mention, Entity).
refers(Pronoun, Entity) :- modifies(Pronoun, Host), refers(Host, Entity).

% An open mention refers to at most one entity that the search finds, never to the speaker or addressee.
% The braces make a choice: each way of choosing is one candidate, however implausible.
{ refers(Mention, Entity) : finds(Mention, Entity, Source, Place), not participant(Utterance, Entity) } 1 :-
    mention(Utterance, Mention), open(Mention), not fixed(Mention).

unresolved(Mention) :- open(Mention), not refers(Mention, _).

% An assumption takes the place of the choice, even where the search would not find the entity.
fixed(Mention) :- assumed(Mention, _).
fixed(Mention) :- assumed_unresolved(Mention).
refers(Mention, Entity) :- assumed(Mention, Entity).
finds(Mention, Entity, assumption, 0) :- assumed(Mention, Entity).

% A module in search/ derives finds(Mention, Entity, Source, Place), with one place for an entity in each
% source, and numbers its sources. A referent counts as found in the first source that has it.
turns_up(Mention, Source, Place) :- refers(Mention, Entity), finds(Mention, Entity, Source, Place).
too_late(Mention, Source) :-
    turns_up(Mention, Source, Place), source_order(Source, Second),
    turns_up(Mention, Sooner, Elsewhere), source_order(Sooner, First), First < Second.
found(Mention, Source, Place) :- turns_up(Mention, Source, Place), not too_late(Mention, Source).
found(Mention, nowhere, 0) :- unresolved(Mention).

source_order(assumption, 8; nowhere, 9).

% In words.
label(assumption, "your assumption").
message(Utterance, Mention, ("{} is found in {}", Entity, label(Source))) :-
    mention(Utterance, Mention), refers(Mention, Entity), found(Mention, Source, _).
message(Utterance, Mention, "nothing that the search finds will do") :-
    mention(Utterance, Mention), unresolved(Mention), not assumed_unresolved(Mention).
message(Utterance, Mention, "you assume that it is unresolved") :-
    mention(Utterance, Mention), assumed_unresolved(Mention).
