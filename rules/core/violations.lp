% Filter (Brennan, Friedman and Pollard 1987, step 2). A filter does not delete a candidate. It derives
% violation(Utterance, Name), so that you can see what was rejected and why. A filter that can be broken
% more than once in an utterance says where, as violation(Utterance, Name, Where).

#defined violation/3.
#defined starred_violation/3.
violation(Utterance, Name) :- violation(Utterance, Name, _).

breach(Utterance, Name, Where) :- violation(Utterance, Name, Where), not starred_violation(Utterance, Name, Where).
breach(Utterance, Name, anywhere) :- violation(Utterance, Name), not violation(Utterance, Name, _).

% Avoiding violations comes before every other preference ...
priority(filters, 500).
cost(Utterance, filters, 1, violation(Name, Where)) :- breach(Utterance, Name, Where), not priority(Name, _).

% ... except for a violation that has a priority of its own, as Rule 1 does.
cost(Utterance, Name, 1, violation(Name, Where)) :- breach(Utterance, Name, Where), priority(Name, _).
