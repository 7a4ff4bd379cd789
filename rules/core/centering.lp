% What the theories share with bfp.lp, which goes through these files step by step.

#include "foundation.lp".
#include "candidates.lp".
#include "centers.lp".
#include "../filters/agreement.lp".
#include "../filters/contra-index.lp".
#include "../transitions/table.lp".
