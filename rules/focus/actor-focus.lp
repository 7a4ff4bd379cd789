% The actor focus and the potential actors (Sidner 1981, sections 3 and 4).

#include "../ranking/theta-roles.lp".

% Her agents include the subjects of "think", "know" and "like".
in_agent_position(Mention) :- theta(Mention, agent), not predicative(Mention).
in_agent_position(Mention) :- theta(Mention, experiencer), role(Mention, subj).
acts(Utterance, Entity, (Depth, Position)) :-
    mention(Utterance, Mention), in_agent_position(Mention), refers(Mention, Entity),
    depth(Mention, Depth), position(Mention, Position).

% The actor focus stays if it is one of the agents, or if there are none.
actor_stays(Utterance, Entity) :- previous(Before, Utterance), actor_focus(Before, Entity), acts(Utterance, Entity, _).
actor_stays(Utterance, Entity) :- previous(Before, Utterance), actor_focus(Before, Entity), not acts(Utterance, _, _).
actor_focus(Utterance, Entity) :- actor_stays(Utterance, Entity).

% Otherwise it moves to the agent of the highest clause.
agent_at(Utterance, Place) :- acts(Utterance, Entity, Place).
lower_agent(Utterance, Place) :- agent_at(Utterance, Place), agent_at(Utterance, Higher), Higher < Place.
actor_focus(Utterance, Entity) :-
    acts(Utterance, Entity, Place), not lower_agent(Utterance, Place), not actor_stays(Utterance, _).

% The foci that it has left lie on a stack.
shelve(Utterance, actor_stack, Entity, 0) :- actor_focus(Utterance, Entity).

% A potential actor is any other animate entity of the utterance.
potential_actor(Utterance, Entity, Rank) :-
    cf(Utterance, Entity, Rank), not actor_focus(Utterance, Entity),
    known(Utterance, Entity, Feature, Value), animate(Feature, Value), not known(Utterance, Entity, sort, thing).
animate(gender, (masc; fem); sort, (person; animal)).
