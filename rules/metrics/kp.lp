% M.KP (Karamanis and others 2009): the lowest sum of missing Cbs and of violations of three principles.

#include "nocb.lp".
#include "cheap.lp".

priority(coherence, 1; salience, 1).

% Coherence: the Cb does not change. An undefined previous Cb satisfies it.
cost(Utterance, coherence, 1, once) :- new_cb(Utterance).

% Salience: the Cb is the Cp.
cost(Utterance, salience, 1, once) :- cb(Utterance, _), not cb_is_cp(Utterance).
