% What every theory shares. Read the files in this order.

#include "input.lp".
#include "settings.lp".
#include "mentions.lp".
#include "candidates.lp".
#include "centers.lp".
#include "violations.lp".
#include "../filters/features.lp".
#include "../filters/agreement.lp".
#include "../filters/contra-index.lp".
#include "../transitions/table.lp".
#include "../transitions/reported.lp".
#include "../grid/cells.lp".
