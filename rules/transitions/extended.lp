% The six transitions of Strube and Hahn (1999, Table 20): a continue or a smooth shift is expensive when
% its Cp is not the previous Cp. Its Cp is its Cb, so this is to say that it is not cheap.

renamed(Utterance, exp_continue) :- cell(Utterance, continue), not cheap(Utterance).
renamed(Utterance, exp_smooth_shift) :- cell(Utterance, smooth_shift), not cheap(Utterance).

% The paper does not rank the six. Each expensive transition goes just below its cheap twin.
transition_rank(exp_continue, 15; exp_smooth_shift, 35).

% In words.
label(exp_continue, "an expensive continue"; exp_smooth_shift, "an expensive smooth shift").
message(exp_continue, "there is no change of Cb, and the Cb is the Cp, but the previous Cp did not foretell it").
message(exp_smooth_shift, "the Cb changes and is the Cp, but the previous Cp did not foretell it").
