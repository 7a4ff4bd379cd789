% Rule 2 on costs (Strube and Hahn 1999, section 5.4): prefer a cheap transition to an expensive one.

priority(rule2, 100).
cost(Utterance, rule2, 1, expensive) :- previous(_, Utterance), not cheap(Utterance).

% In words.
label(rule2, "Rule 2").
message(Utterance, rule2, "is cheap") :- cheap(Utterance).
message(Utterance, rule2, "is expensive") :- previous(_, Utterance), not cheap(Utterance).
