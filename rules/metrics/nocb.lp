% M.NOCB (Karamanis, Mellish, Poesio and Oberlander 2009): the best order has fewest utterances without a Cb.

priority(missing_cb, 1).
cost(Utterance, missing_cb, 1, once) :- cell(Utterance, no_cb).
