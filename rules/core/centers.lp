% The centers (Grosz, Joshi and Weinstein 1995): the Cf and its Cp, and from the previous Cf the Cb.

#include "forward-centers.lp".
#include "backward-center.lp".
