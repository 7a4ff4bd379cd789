% Henschel, Cheng and Poesio (2000, figure 2), as they evaluated it: without the rule against repeated pronouns.
% Their utterance is the finite clause, which --set unit=clause gives.

#include "../information/familiar.lp".

% The local focus has the entities of an utterance that are discourse-old, or its subject.
main_role(Utterance, Role, Entity) :-
    evoking(Utterance, Mention), role(Mention, Role), depth(Mention, 0), refers(Mention, Entity), Role = (subj; obj).
local_focus(Utterance, Entity) :- evoking(Utterance, Mention), refers(Mention, Entity), mentioned_before(Mention).
local_focus(Utterance, Entity) :- main_role(Utterance, subj, Entity).

% They leave pronouns within an utterance to the grammar, and count them in their figures.
for_pronoun(Mention, ("{} has come up in this utterance", Entity)) :-
    to_word(Utterance, Mention, Entity), said_again(Mention).

% 1 and 2. A full phrase if the antecedent is beyond a segment boundary, or two utterances back or more.
one_back(Mention) :-
    to_word(Utterance, Mention, Entity), previous(Before, Utterance), talked_of(Before, Entity),
    not said_again(Mention).
against_pronoun(Mention, ("{} is not in the previous utterance of this segment", Entity)) :-
    to_word(Utterance, Mention, Entity), not said_again(Mention), not one_back(Mention).

% 3a. A pronoun in strong parallelism: the subject and the object both keep their roles, if only as possessors.
stands_as(Mention, Role) :- role(Mention, Role), depth(Mention, 0).
stands_as(Mention, Role) :- role(Mention, poss), contains(Outer, Mention), role(Outer, Role), depth(Outer, 0).
keeps_role(Utterance, Role, Mention) :-
    evoking(Utterance, Mention), stands_as(Mention, Role), refers(Mention, Entity),
    previous(Before, Utterance), main_role(Before, Role, Entity).
strongly_parallel(Mention) :-
    one_back(Mention), keeps_role(Utterance, _, Mention), keeps_role(Utterance, subj, _), keeps_role(Utterance, obj, _).
for_pronoun(Mention, "the subject and the object both keep their roles") :- strongly_parallel(Mention).

% 3b. Otherwise a full phrase for what is not in the local focus.
by_focus(Utterance, Mention, Entity) :-
    to_word(Utterance, Mention, Entity), one_back(Mention), not strongly_parallel(Mention).
against_pronoun(Mention, ("{} was new and no subject, so it is not in the local focus", Entity)) :-
    by_focus(Utterance, Mention, Entity), previous(Before, Utterance), not local_focus(Before, Entity).

% 3c. What is in it is a pronoun, unless a competitor is in it too, or had an appositive or a relative clause.
focal(Utterance, Mention, Entity) :-
    by_focus(Utterance, Mention, Entity), previous(Before, Utterance), local_focus(Before, Entity).
amplified(Utterance, Entity) :- elaborates(_, Host), evoking(Utterance, Host), refers(Host, Entity).
for_pronoun(Mention, ("{} is in the local focus", Entity)) :- focal(Utterance, Mention, Entity).
against_pronoun(Mention, ("{} is in the local focus too, and would fit the pronoun", Other)) :-
    focal(Utterance, Mention, Entity), competitor(Mention, Other),
    previous(Before, Utterance), local_focus(Before, Other).
against_pronoun(Mention, ("{} was described at length, and would fit the pronoun", Other)) :-
    focal(Utterance, Mention, Entity), competitor(Mention, Other),
    previous(Before, Utterance), amplified(Before, Other).
