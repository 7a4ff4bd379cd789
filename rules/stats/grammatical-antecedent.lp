% A column of Strube and Hahn's (1999) Tables 18 and 19: grammatical role, with antecedents above their anaphors.

#include "../bfp.lp".

setting(ranking, grammatical).
setting(realization, indirect).
setting(bridging, antecedent_first).
