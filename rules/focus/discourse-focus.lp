% The discourse focus (Sidner 1981, sections 3 and 4).

#include "actor-focus.lp".

% It stays if anything co-specifies it, or is associated with it ...
focus_stays(Utterance, Entity) :-
    previous(Before, Utterance), discourse_focus(Before, Entity), cf(Utterance, Entity, Rank).
focus_stays(Utterance, Entity) :-
    previous(Before, Utterance), discourse_focus(Before, Entity), mention(Utterance, Mention), bridge(Mention, Entity, N).

% ... and otherwise moves to what an anaphor co-specifies: a pronoun before a noun, and then by thematic role.
% A pronoun in agent position moves only the actor focus, and an actor who goes on acting moves nothing.
anaphor(Utterance, Mention) :-
    previous(Before, Utterance), mention(Utterance, Mention), not predicative(Mention), refers(Mention, Entity),
    recalled(Utterance, Entity, specified), not goes_on_acting(Utterance, Entity).
remember(Utterance, Entity, specified) :- cf(Utterance, Entity, Rank).
goes_on_acting(Utterance, Entity) :- actor_stays(Utterance, Entity), acts(Utterance, Entity, Place).

bid(Utterance, Mention, (1, Key)) :-
    anaphor(Utterance, Mention), form(Mention, (pron; zero; refl)), not in_agent_position(Mention), salience(Mention, Key).
bid(Utterance, Mention, (2, Key)) :- anaphor(Utterance, Mention), form(Mention, (name; def)), salience(Mention, Key).

% With no such anaphor it stays too.
discourse_focus(Utterance, Entity) :- focus_stays(Utterance, Entity).
discourse_focus(Utterance, Entity) :-
    previous(Before, Utterance), discourse_focus(Before, Entity), not bid(Utterance, _, _).

% A segment's first focus is expected to be the first potential one, which is an agent only if nothing else is there.
opens_focus(Utterance) :- utterance(Utterance), not has_focus(Utterance).
has_focus(Utterance) :- previous(Before, Utterance), discourse_focus(Before, Entity).
bid(Utterance, Mention, (3, Key)) :- expected(Utterance, Mention, Key), not in_agent_position(Mention).
bid(Utterance, Mention, (4, Key)) :- expected(Utterance, Mention, Key), in_agent_position(Mention).
expected(Utterance, Mention, Key) :-
    opens_focus(Utterance), mention(Utterance, Mention), not predicative(Mention), refers(Mention, _), salience(Mention, Key).

outbid(Mention, Bid) :- bid(Utterance, Mention, Bid), bid(Utterance, Other, Better), (Better, Other) < (Bid, Mention).
discourse_focus(Utterance, Entity) :-
    bid(Utterance, Mention, Bid), not outbid(Mention, Bid), refers(Mention, Entity), not focus_stays(Utterance, _).

% The foci that it has left lie on a stack.
shelve(Utterance, focus_stack, Entity, 0) :- discourse_focus(Utterance, Entity).

% What has been associated with the focus stays at hand for as long as the focus does.
related(Utterance, Entity) :-
    discourse_focus(Utterance, Focus), mention(Utterance, Mention), bridge(Mention, Focus, N), refers(Mention, Entity).
related(Utterance, Entity) :-
    previous(Before, Utterance), related(Before, Entity), discourse_focus(Before, Focus), discourse_focus(Utterance, Focus).
