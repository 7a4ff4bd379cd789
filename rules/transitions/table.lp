% The transitions of Brennan, Friedman and Pollard (1987), as Walker, Iida and Cote (1994) name them.
%
%                  same Cb      new Cb
%     Cb  = Cp     continue     smooth shift
%     Cb != Cp     retain       rough shift

% The Cb is new if the previous utterance had another. An undefined previous Cb counts as the same.
new_cb(Utterance) :- previous(Before, Utterance), cb(Before, Old), cb(Utterance, New), Old != New.
same_cb(Utterance) :- previous(Before, Utterance), cb(Utterance, Entity), not new_cb(Utterance).

cb_is_cp(Utterance) :- cb(Utterance, Entity), cp(Utterance, Entity).

cell(Utterance, continue) :- same_cb(Utterance), cb_is_cp(Utterance).
cell(Utterance, retain) :- same_cb(Utterance), not cb_is_cp(Utterance).
cell(Utterance, smooth_shift) :- new_cb(Utterance), cb_is_cp(Utterance).
cell(Utterance, rough_shift) :- new_cb(Utterance), not cb_is_cp(Utterance).

% The table has no cell for an utterance that shares nothing with the one before.
cell(Utterance, no_cb) :- previous(Before, Utterance), not cb(Utterance, _).

% A transition is cheap when the previous Cp foretold the Cb (Strube and Hahn 1999).
cheap(Utterance) :- previous(Before, Utterance), cp(Before, Entity), cb(Utterance, Entity).

% The order of Rule 2, best first. The gaps leave room for transitions of your own.
transition_rank(continue, 10; retain, 20; smooth_shift, 30; rough_shift, 40; no_cb, 50).

% In words.
label(continue, "a continue"; retain, "a retain"; smooth_shift, "a smooth shift").
label(rough_shift, "a rough shift"; no_cb, "no Cb").
message(continue, "there is no change of Cb, and the Cb is the Cp").
message(retain, "there is no change of Cb, but the Cb is not the Cp").
message(smooth_shift, "the Cb changes, and the new one is the Cp").
message(rough_shift, "the Cb changes, and the new one is not the Cp").
message(no_cb, "the utterance has no Cb").
