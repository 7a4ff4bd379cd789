% The three transitions of Grosz, Joshi and Weinstein (1995): any change of Cb is a shift.

renamed(Utterance, shift) :- new_cb(Utterance).

transition_rank(shift, 30).

% In words.
label(shift, "a shift").
message(shift, "the Cb changes").
