% The discourse focus (Sidner 1981, sections 3 and 4).

#include "actor-focus.lp".

last_focus(Utterance, Entity) :- previous(Before, Utterance), discourse_focus(Before, Entity).

% It stays if anything co-specifies it, or is associated with it ...
focus_stays(Utterance) :- last_focus(Utterance, Entity), cf(Utterance, Entity, Rank).
focus_stays(Utterance) :- last_focus(Utterance, Entity), mention(Utterance, Mention), bridge(Mention, Entity, N).

% ... and otherwise moves to what an anaphor co-specifies: a pronoun before a noun, and then in the order of the Cf.
% A pronoun in agent position moves only the actor focus.
bid(Mention, (1, Key)) :-
    anaphor(Mention), form(Mention, (pron; zero; refl)), not in_agent_position(Mention), salience(Mention, Key).
bid(Mention, (2, Key)) :- anaphor(Mention), form(Mention, (name; def)), salience(Mention, Key).

anaphor(Mention) :-
    previous(Before, Utterance), mention(Utterance, Mention), not predicative(Mention), not goes_on_acting(Mention),
    refers(Mention, Entity), recalled(Utterance, Entity, specified).
remember(Utterance, Entity, specified) :- cf(Utterance, Entity, Rank).

% An actor who goes on acting moves nothing, and nor does a part of its name: the Ann of "Ann and Bo".
goes_on_acting(Mention) :-
    mention(Utterance, Mention), refers(Mention, Entity), actor_stays(Utterance, Entity), acts(Utterance, Entity, _).
goes_on_acting(Inner) :- goes_on_acting(Outer), contains(Outer, Inner).

% The first focus is expected to be the first potential one. It is of the agent only if nothing else is there.
bid(Mention, (3, Key)) :- may_be_first(Mention, Key), not of_the_agent(Mention).
bid(Mention, (4, Key)) :- may_be_first(Mention, Key), in_agent_position(Mention).

may_be_first(Mention, Key) :-
    mention(Utterance, Mention), not predicative(Mention), refers(Mention, Entity), salience(Mention, Key),
    not last_focus(Utterance, _).
of_the_agent(Mention) :- in_agent_position(Mention).
of_the_agent(Inner) :- in_agent_position(Outer), contains(Outer, Inner).

% The smallest bid wins. With none, the focus stays.
offer(Utterance, (Bid, Mention)) :- mention(Utterance, Mention), bid(Mention, Bid).
outbid(Utterance, Offer) :- offer(Utterance, Offer), offer(Utterance, Better), Better < Offer.
discourse_focus(Utterance, Entity) :-
    mention(Utterance, Mention), bid(Mention, Bid), not outbid(Utterance, (Bid, Mention)),
    refers(Mention, Entity), not focus_stays(Utterance).
discourse_focus(Utterance, Entity) :- last_focus(Utterance, Entity), focus_stays(Utterance).
discourse_focus(Utterance, Entity) :- last_focus(Utterance, Entity), not offer(Utterance, _).

% The foci that it has left lie on a stack.
shelve(Utterance, focus_stack, Entity, 0) :- discourse_focus(Utterance, Entity).

% What has been associated with the focus stays at hand for as long as the focus does.
related(Utterance, Entity) :-
    discourse_focus(Utterance, Focus), mention(Utterance, Mention), bridge(Mention, Focus, N), refers(Mention, Entity).
related(Utterance, Entity) :-
    previous(Before, Utterance), related(Before, Entity),
    last_focus(Utterance, Focus), discourse_focus(Utterance, Focus).
