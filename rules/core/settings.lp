% The settings. option(Name, Value, File) loads the file when the setting has that value.

% Of these facts the last one for a name wins. So a theory overrides the defaults below, a file given with
% --rules overrides the theory, and --set overrides them all.
overridable(setting; priority; transition_rank; role_rank; source_order; label).

setting(ranking, grammatical).
option(ranking, grammatical, "../ranking/grammatical.lp").

setting(realization, direct).
option(realization, direct, "../realization/direct.lp").

setting(transitions, bfp).
option(transitions, bfp, "../transitions/table.lp").

setting(rule1, off).
option(rule1, gjw95, "../rule1/gjw95.lp").
option(rule1, off).

setting(rule2, off).
option(rule2, transitions, "../rule2/transitions.lp").
option(rule2, off).

% refuse(Message) rejects a combination. requested(Name) holds of a setting that --set gave.
#defined refuse/1.
#defined requested/1.
