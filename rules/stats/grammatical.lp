% A column of Strube and Hahn's (1999) Tables 18 and 19: grammatical role.

#include "../bfp.lp".

setting(ranking, grammatical).
setting(realization, indirect).
setting(bridging, anaphor_first).
