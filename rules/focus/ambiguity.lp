% The potential actor ambiguity condition (Sidner 1981, section 4). An agent pronoun takes the actor focus, but
% where a single potential actor would do as well, the reading is marked as ambiguous.

sole_rival(Utterance, Entity) :-
    previous(Before, Utterance), potential_actor(Before, Entity, Rank),
    Other = Entity : potential_actor(Before, Other, Its).

% It would not do if the pronoun disagrees with it, or if the utterance speaks of it in other words.
unlike_rival(Pronoun) :-
    open(Pronoun), mention(Utterance, Pronoun), sole_rival(Utterance, Rival), marks(Pronoun, Feature, Value),
    known(Utterance, Rival, Feature, Its), not known(Utterance, Rival, Feature, Value).

ambiguous_with(Utterance, Rival) :-
    open(Pronoun), in_agent_position(Pronoun), mention(Utterance, Pronoun), refers(Pronoun, Actor),
    previous(Before, Utterance), actor_focus(Before, Actor),
    sole_rival(Utterance, Rival), not unlike_rival(Pronoun), not cf(Utterance, Rival, _).
