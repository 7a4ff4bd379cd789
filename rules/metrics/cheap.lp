% M.CHEAP (Karamanis and others 2009): fewest Cbs that are not the previous Cp. A missing Cb does not count.

priority(cheapness, 1).
cost(Utterance, cheapness, 1, once) :- cb(Utterance, _), not cheap(Utterance).
