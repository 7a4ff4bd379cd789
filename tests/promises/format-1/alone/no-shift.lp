violation(U, no_shift) :- transition(U, rough_shift).
