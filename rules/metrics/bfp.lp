% M.BFP (Karamanis and others 2009): most continues; among equals most retains, then smooth shifts, then
% rough shifts. A missing Cb does not count. A negative cost is a reward.

priority(continue, 4; retain, 3; smooth_shift, 2; rough_shift, 1).
cost(Utterance, Transition, -1, once) :- cell(Utterance, Transition), priority(Transition, _).
