% What tie-break.lp leaves open, so that every way of solving takes the same candidate.

% Entities that the search meets at one place go by their names.
tie_break(Utterance, 80 + N, Sooner) :-
    nth_open(Utterance, N, Mention), found(Mention, Source, Place), finds(Mention, Entity, Source, Place),
    refers(Mention, Entity),
    Sooner = #count { Other : finds(Mention, Other, Source, Place), Other < Entity }, Sooner > 0.

% Any other atom that rules may choose, such as a zero topic, is left out if it can be, in the order of the atoms.
#defined own_choice/2.   % (Utterance or Mention or Clause, Atom): the atom holds
chosen_in(Utterance, Atom) :- own_choice(Utterance, Atom), utterance(Utterance).
chosen_in(Utterance, Atom) :- own_choice(m(Utterance, N), Atom).
chosen_in(Utterance, Atom) :- own_choice(c(Utterance, N), Atom).

% An external is true wherever its condition could hold, so it lists the atoms that were not chosen too.
#external could_choose(Utterance, Atom) : chosen_in(Utterance, Atom). [true]
tie_break(Utterance, 121 + Sooner, 1) :-
    chosen_in(Utterance, Atom), Sooner = #count { Other : could_choose(Utterance, Other), Other < Atom }.
