% The basic functional ranking (Strube and Hahn 1999, Tables 8 and 9): OLD before NEW.

#include "by-status.lp".

familiarity((evoked; unused), 1).                % OLD
familiarity((inferable; anchored; new), 2).      % NEW

% In words.
message(cf, "ranked by information status, OLD before NEW, then by position").
