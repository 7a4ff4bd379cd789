% Rule 2 as separate principles (Kibble 2001). Cheapness and salience rank together, above cohesion.

priority(cheapness, 100; salience, 100; cohesion, 90).

% Cheapness: the previous Cp is the Cb.
cost(Utterance, cheapness, 1, lost) :- previous(_, Utterance), not cheap(Utterance).

% Salience: the Cb is the Cp.
cost(Utterance, salience, 1, lost) :- previous(_, Utterance), not cb_is_cp(Utterance).

% Cohesion: there is a Cb, and it does not change.
cost(Utterance, cohesion, 1, lost) :- previous(_, Utterance), not same_cb(Utterance).

% In words.
label(cheapness, "Kibble's cheapness"; salience, "Kibble's salience"; cohesion, "Kibble's cohesion").
message(Utterance, cheapness, "drops the previous Cp") :- cost(Utterance, cheapness, _, _).
message(Utterance, salience, "ranks something above its Cb") :- cost(Utterance, salience, _, _), cb(Utterance, _).
message(Utterance, cohesion, "changes the Cb") :- new_cb(Utterance).
message(Utterance, (salience; cohesion), "has no Cb") :- cell(Utterance, no_cb).
