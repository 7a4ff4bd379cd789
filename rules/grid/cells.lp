% The entity grid (Barzilay and Lapata 2008): grid(Utterance, Entity, Cell), where Cell is s, o or x.
% An entity that an utterance does not mention has no atom, and is shown as "-".

% Subjects are S, both kinds of object are O, and everything else is X.
grid_role(subj, s; obj, o; obj2, o; obl, x; adj, x; poss, x).

% A predicative plays no role: "Ann is a nurse" has one entity, and so one column.
plays(Utterance, Entity, Cell) :-
    mention(Utterance, Mention), not predicative(Mention),
    refers(Mention, Entity), role(Mention, Role), grid_role(Role, Cell).

% Where an entity has several roles, the highest wins.
grid(Utterance, Entity, s) :- plays(Utterance, Entity, s).
grid(Utterance, Entity, o) :- plays(Utterance, Entity, o), not plays(Utterance, Entity, s).
grid(Utterance, Entity, x) :-
    plays(Utterance, Entity, x), not plays(Utterance, Entity, s), not plays(Utterance, Entity, o).
