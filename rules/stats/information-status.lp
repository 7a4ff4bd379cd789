% A column of Strube and Hahn's (1999) Tables 18 and 19: the extended functional ranking.

#include "../bfp.lp".

setting(ranking, functional_extended).
setting(realization, indirect).
setting(bridging, antecedent_first).
