% What the functional rankings share (Strube and Hahn 1999, Tables 9 and 11): the more familiar class comes
% first, and within a class the mention further left.

#include "../information/status.lp".

salience(Mention, (Class, Position)) :-
    final_status(Mention, Status), familiarity(Status, Class), position(Mention, Position).

% The antecedent of a functional anaphor is OLD, at the anaphor's position (Table 10).
antecedent_salience(Anaphor, (Class, Position)) :-
    bridge(Anaphor, _, _), familiarity(evoked, Class), position(Anaphor, Position).

refuse("a functional ranking puts an antecedent among the OLD entities, and so above its anaphor") :-
    requested(bridging), setting(bridging, anaphor_first), setting(realization, indirect).

% The table shows the status by which each entity is ranked.
note(Utterance, Entity, Status) :-
    best(Utterance, Entity, (_, Mention, 0)), mention(Utterance, Mention), final_status(Mention, Status).
note(Utterance, Entity, containing) :-
    best(Utterance, Entity, (_, Mention, 0)), mention(Utterance, Mention),
    containing(Mention), status(Mention, inferable).
note(Utterance, Entity, antecedent) :- best(Utterance, Entity, (_, _, Offset)), Offset != 0.
