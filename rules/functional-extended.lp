% Strube and Hahn's (1999) extended version: OLD, MED and NEW, with functional anaphors and their antecedents.

#include "basic.lp".

setting(ranking, functional_extended).
setting(realization, indirect).
setting(bridging, antecedent_first).
