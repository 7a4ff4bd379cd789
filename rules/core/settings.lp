% The settings. option(Name, Value, File) loads the file when the setting has that value.

% Of these facts the last one for a name wins. So a theory overrides the defaults below, a file given with
% --rules overrides the theory, and --set overrides them all.
overridable(setting; priority; transition_rank; role_rank; theta_rank; source_order; grid_role; label).

setting(ranking, grammatical).
option(ranking, grammatical, "../ranking/grammatical.lp").
option(ranking, linear, "../ranking/linear.lp").
option(ranking, functional, "../ranking/functional.lp").
option(ranking, functional_extended, "../ranking/functional-extended.lp").
option(ranking, japanese, "../ranking/japanese.lp").
option(ranking, possessor_first, "../ranking/possessor-first.lp").
option(ranking, thematic, "../ranking/thematic.lp").

setting(realization, direct).
option(realization, direct, "../realization/direct.lp").
option(realization, indirect, "../realization/indirect.lp").

setting(bridging, anaphor_first).
option(bridging, (anaphor_first; antecedent_first)).

setting(unit, line).
option(unit, line).
option(unit, clause, "../units/clause.lp").

setting(transitions, bfp).
option(transitions, bfp).
option(transitions, gjw, "../transitions/gjw.lp").
option(transitions, extended, "../transitions/extended.lp").
option(transitions, poesio, "../transitions/poesio.lp").

setting(rule1, off).
option(rule1, gjw95, "../rule1/gjw95.lp").
option(rule1, gjw83, "../rule1/gjw83.lp").
option(rule1, gordon, "../rule1/gordon.lp").
option(rule1, any_pronoun, "../rule1/any-pronoun.lp").
option(rule1, off).

setting(rule2, off).
option(rule2, transitions, "../rule2/transitions.lp").
option(rule2, cheap, "../rule2/cheap.lp").
option(rule2, kibble, "../rule2/kibble.lp").
option(rule2, off).

% refuse(Message) rejects a combination. requested(Name) holds of a setting that --set gave.
#defined requested/1.
refuse("bridging ranks the antecedents that only realization=indirect puts in the Cf") :-
    requested(bridging), setting(bridging, antecedent_first), setting(realization, direct).
