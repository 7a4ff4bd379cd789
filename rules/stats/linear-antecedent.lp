% A column of Strube and Hahn's (1999) Tables 18 and 19: word order, with antecedents above their anaphors.

#include "../bfp.lp".

setting(ranking, linear).
setting(realization, indirect).
setting(bridging, antecedent_first).
