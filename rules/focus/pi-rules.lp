% The pronoun interpretation rules (Sidner 1981, appendix).

#include "discourse-focus.lp".
#include "../search/same-utterance.lp".
#include "../search/split-antecedents.lp".

kind(Pronoun, agent) :- open(Pronoun), in_agent_position(Pronoun).
kind(Pronoun, other) :- open(Pronoun), not in_agent_position(Pronoun).

% The sources are more than eight, so the two that follow every search move back.
source_order(assumption, 20; nowhere, 21).

% A pronoun that is no agent tries the discourse focus, its potential foci, the actor focus and what is related.
source_order(other(discourse_focus), 3; other(potential_foci), 4; other(actor_focus), 5; other(related), 6).

% An agent tries the actor focus, if plural a pair, the potential actors, the discourse focus and its potential foci.
source_order(agent(actor_focus), 7; two_people, 8; agent(potential_actors), 9).
source_order(agent(discourse_focus), 10; agent(potential_foci), 11).

% Then each tries its own stack, and the other. The paper has no place for the pronoun's own utterance.
source_order(to_the_left, 12; other(focus_stack), 13; other(actor_stack), 14).
source_order(agent(actor_stack), 15; agent(focus_stack), 16).
source_order(declared, 17; to_the_right, 18; two_entities, 19).

finds(Pronoun, Entity, agent(Store), Place) :-
    kind(Pronoun, agent), mention(Utterance, Pronoun), holds(Utterance, Store, Entity, Place), Store != related.
finds(Pronoun, Entity, other(Store), Place) :-
    kind(Pronoun, other), mention(Utterance, Pronoun), holds(Utterance, Store, Entity, Place),
    Store != potential_actors.
finds(Pronoun, Entity, declared, Rank) :-
    open(Pronoun), mention(Utterance, Pronoun), shelved(Utterance, declared, Entity, Then, Rank).

holds(Utterance, actor_focus, Entity, 0) :- previous(Before, Utterance), actor_focus(Before, Entity).
holds(Utterance, discourse_focus, Entity, 0) :- previous(Before, Utterance), discourse_focus(Before, Entity).
holds(Utterance, potential_actors, Entity, Rank) :- previous(Before, Utterance), potential_actor(Before, Entity, Rank).
holds(Utterance, potential_foci, Entity, Rank) :-
    previous(Before, Utterance), cf(Before, Entity, Rank), not actor_focus(Before, Entity).
holds(Utterance, related, Entity, 0) :- previous(Before, Utterance), related(Before, Entity).
holds(Utterance, actor_stack, Entity, Utterance - Then) :- shelved(Utterance, actor_stack, Entity, Then, Rank).
holds(Utterance, focus_stack, Entity, Utterance - Then) :- shelved(Utterance, focus_stack, Entity, Then, Rank).

% The theme rule comes before all that. What someone thinks or says is about the discourse focus.
source_order(theme, 2).
finds(Pronoun, Entity, theme, 0) :-
    kind(Pronoun, agent), in_clause(Pronoun, Clause), subclause(Clause, Parent, complement),
    mention(Utterance, Pronoun), holds(Utterance, discourse_focus, Entity, 0).

% And first the recency rule, which is optional: a subject that opens the second utterance tries the phrase before it.
option(recency_rule, (off; on)).  setting(recency_rule, off).
source_order(last_phrase, 1).
finds(Pronoun, Entity, last_phrase, 0) :-
    open(Pronoun), role(Pronoun, subj), position(Pronoun, 1),
    mention(Utterance, Pronoun), previous(Before, Utterance), opening_ends_with(Before, Entity).
opening_ends_with(Utterance, Entity) :-
    setting(recency_rule, on), mention(Utterance, Mention), not previous(_, Utterance), refers(Mention, Entity),
    position(Mention, Last), Other <= Last : mention(Utterance, Any), position(Any, Other).

% In words.
label(agent(Store), Text; other(Store), Text) :- called(Store, Text).
called(actor_focus, "the actor focus"; potential_actors, "the potential actors"; actor_stack, "the actor stack").
called(discourse_focus, "the discourse focus"; potential_foci, "the potential foci"; focus_stack, "the focus stack").
called(related, "what is related to the focus").
label(theme, "the discourse focus, by the theme rule"; last_phrase, "the last phrase").
label(declared, "the declared entities").
