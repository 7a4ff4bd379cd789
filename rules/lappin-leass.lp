% Lappin and Leass (1994): entities gain weight from their mentions and lose it with time, and the heaviest wins.

#include "core/centering.lp".
#include "filters/domains.lp".
#include "salience/heaviest.lp".

#show weight/3.
