% The extended functional ranking (Strube and Hahn 1999, Tables 10 and 11): OLD, then MED, then NEW.

#include "by-status.lp".

familiarity((evoked; unused), 1).          % OLD
familiarity((inferable; anchored), 2).     % MED
familiarity(new, 3).                       % NEW

% In words.
message(cf, "ranked by information status, OLD before MED before NEW, then by position").
