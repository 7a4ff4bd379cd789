% What a theory stands on before it says anything of its own: the vocabulary, and what the commands show.

#include "input.lp".
#include "settings.lp".
#include "mentions.lp".
#include "violations.lp".
#include "../transitions/reported.lp".
#include "../grid/cells.lp".
