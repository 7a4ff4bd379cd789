% Rule 1 as Grosz, Joshi and Weinstein first put it (1983, cited from Poesio and others 2004).

#include "violable.lp".

% If the Cb is that of the previous utterance, it must be a pronoun.
violation(Utterance, rule1) :-
    previous(Before, Utterance), cb(Before, Center), cb(Utterance, Center), not pronominalized(Utterance, Center).

% In words.
message(Utterance, rule1, ("the Cb is still {}, but is not a pronoun", Center)) :-
    violation(Utterance, rule1), cb(Utterance, Center).

% For `centering stats`: where the rule applies at all.
at_stake(Utterance, rule1) :- previous(Before, Utterance), cb(Before, Center), cb(Utterance, Center).
