% Two factors that count for one pronoun only (Lappin and Leass 1994, section 2.2, step 1; weights from section 4).

#include "candidates.lp".

weight(cataphora, -175; parallel_role, 35).

% The antecedent follows the pronoun.
adds(Pronoun, cataphora) :- antecedent(Pronoun, Other, Offset), Offset > 0.

% The antecedent fills the pronoun's slot. This does not count for a reflexive.
adds(Pronoun, parallel_role) :- antecedent_slot(Pronoun, Slot), slot(Pronoun, Slot), not form(Pronoun, refl).

antecedent_slot(Pronoun, Slot) :- antecedent(Pronoun, Other, Offset), slot(Other, Slot).
antecedent_slot(Pronoun, Slot) :- reaches_back(Utterance, Pronoun, Entity), recalled(Utterance, Entity, filled(Slot)).

remember(Utterance, Entity, filled(Slot)) :- latest(Utterance, Entity, Mention), slot(Mention, Slot).
forget(Utterance, Entity, filled(Slot)) :- gains(Utterance, Entity, recency), recalled(Utterance, Entity, filled(Slot)).

% A slot is a role. The subject of a passive has the object's too, as the weights in their section 5 show.
slot(Mention, Role) :- role(Mention, Role).
slot(Mention, obj) :- role(Mention, subj), in_clause(Mention, Clause), tag(Clause, voice, passive).
