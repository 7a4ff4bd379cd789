% Walker, Iida and Cote (1994): BFP for Japanese, with topic, empathy and zero topic assignment.

#include "bfp.lp".
#include "topics/first-center.lp".
#include "topics/zero-topic.lp".

setting(ranking, japanese).
