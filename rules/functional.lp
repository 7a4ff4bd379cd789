% Functional centering (Strube and Hahn 1999): the basic algorithm, on a Cf that ranks OLD before NEW.

#include "basic.lp".

setting(ranking, functional).
