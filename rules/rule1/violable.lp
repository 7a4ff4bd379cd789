% Rule 1 comes after the search order. Where the previous Cf offers only readings that break it, the best
% of them is shown with its violation.

priority(rule1, 200).

label(rule1, "Rule 1").
