% Continuity: how steadily a text keeps its center, from 0 to 1. `centering coherence score` reports it.
% This file runs once, after the theory, and sees these atoms of the theory's reading.

#defined utterance/1.
#defined previous/2.
#defined cf/3.
#defined cp/2.
#defined cb/2.
#defined transition/2.

% Each transition is judged. The text is read as one segment, so a paragraph break hides none.
judged(Utterance) :- previous(_, Utterance), transition(Utterance, _).

% It can meet four principles (Kibble 2001; Karamanis, Mellish, Poesio and Oberlander 2009).
% Linkage, which the papers call continuity in a narrower sense: there is a Cb.
meets(Utterance, linkage) :- cb(Utterance, _).

% Cohesion: the Cb does not change. An undefined previous Cb counts as the same.
meets(Utterance, cohesion) :- cb(Utterance, _), not changes_cb(Utterance).
changes_cb(Utterance) :- previous(Before, Utterance), cb(Before, Old), cb(Utterance, New), Old != New.

% Salience: the Cb is the Cp.
meets(Utterance, salience) :- cb(Utterance, Entity), cp(Utterance, Entity).

% Cheapness: the previous Cp foretold the Cb (Strube and Hahn 1999).
meets(Utterance, cheapness) :- previous(Before, Utterance), cp(Before, Entity), cb(Utterance, Entity).

% The papers give an order and no numbers. These are the smallest that follow Rule 2 (Brennan, Friedman and
% Pollard 1987): a continue earns 4, a retain 3, a smooth shift 2 and a rough shift 1, and a cheap one 1 more.
points(linkage, 1; cohesion, 2; salience, 1; cheapness, 1).

% Continuity is Earned divided by Possible, so length alone adds nothing.
continuity(Earned, Possible) :-
    Earned = #sum { Points, Utterance, Principle :
                    judged(Utterance), points(Principle, Points), meets(Utterance, Principle) },
    Possible = #sum { Points, Utterance, Principle : judged(Utterance), points(Principle, Points) }.
