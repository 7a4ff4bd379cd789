% A column of Strube and Hahn's (1999) Tables 18 and 19: word order.

#include "../bfp.lp".

setting(ranking, linear).
setting(realization, indirect).
setting(bridging, anaphor_first).
