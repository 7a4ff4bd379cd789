% Construct (Brennan, Friedman and Pollard 1987, step 1): a candidate gives each mention a referent.

#include "groups.lp".
#include "../solving/assumptions.lp".
#include "../solving/found.lp".

% A given mention refers to what the annotation says, and a relative pronoun to what its host does.
refers(Mention, Entity) :- given(Mention, Entity), not is_gathered(Mention).
refers(Pronoun, Entity) :- modifies(Pronoun, Host), refers(Host, Entity).

% An open mention refers to at most one entity that the search finds, never to the speaker or addressee.
% The braces make a choice: each way of choosing is one candidate, however implausible.
{ refers(Mention, Entity) : finds(Mention, Entity, Source, Place), not participant(Utterance, Entity) } 1 :-
    mention(Utterance, Mention), open(Mention), not fixed(Mention).

unresolved(Mention) :- open(Mention), not refers(Mention, _).

% In words.
message(Utterance, Mention, ("{} is found in {}", Entity, label(Source))) :-
    mention(Utterance, Mention), refers(Mention, Entity), found(Mention, Source, _).
message(Utterance, Mention, "nothing that the search finds will do") :-
    mention(Utterance, Mention), unresolved(Mention), not fixed(Mention).
