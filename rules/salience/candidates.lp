% A pronoun's candidates, and the mention that stands for each (Lappin and Leass 1994, section 2.2, step 1).

#include "weights.lp".

% Pronouns are resolved from left to right. So each knows the referents before it, and the given ones after it.
% A phrase that it is part of is no antecedent, unless a clause comes between.
beside(Pronoun, Other, Its - Mine) :-
    open(Pronoun), mention(Utterance, Pronoun), mention(Utterance, Other), referring(Other),
    position(Pronoun, Mine), position(Other, Its), not part_of_phrase(Pronoun, Other).
part_of_phrase(Inner, Outer) :- contains(Outer, Inner), in_clause(Outer, Clause), in_clause(Inner, Clause).

sees(Pronoun, Other, Entity, Offset) :- beside(Pronoun, Other, Offset), Offset < 0, refers(Other, Entity).
sees(Pronoun, Other, Entity, Offset) :-
    beside(Pronoun, Other, Offset), Offset > 0, given(Other, Entity), refers(Other, Entity).

% Those are its candidates, with the entities that are still kept and those that were declared.
finds(Pronoun, Entity, salient, 0) :- sees(Pronoun, Other, Entity, Offset).
finds(Pronoun, Entity, salient, 0) :- open(Pronoun), mention(Utterance, Pronoun), still_kept(Utterance, Entity).
finds(Pronoun, Entity, declared, Rank) :-
    open(Pronoun), mention(Utterance, Pronoun), shelved(Utterance, declared, Entity, Then, Rank).
source_order(salient, 1; declared, 2).

% The antecedent is the referent's nearest mention to the left, or else its nearest to the right.
linked(Pronoun, Other, Offset) :- sees(Pronoun, Other, Entity, Offset), refers(Pronoun, Entity).
further(Pronoun, Offset) :- linked(Pronoun, Far, Offset), linked(Pronoun, Near, Left), Left < 0, Offset < Left.
further(Pronoun, Offset) :- linked(Pronoun, Far, Offset), linked(Pronoun, Near, Sooner), Offset > 0, Sooner < Offset.
antecedent(Pronoun, Other, Offset) :- linked(Pronoun, Other, Offset), not further(Pronoun, Offset).

% Where it has neither, the antecedent is its latest mention in an earlier utterance.
reaches_back(Utterance, Pronoun, Entity) :-
    open(Pronoun), mention(Utterance, Pronoun), refers(Pronoun, Entity), not linked(Pronoun, _, _).

% In words.
label(salient, "this utterance or the four before it"; declared, "the declared entities").
