% Exercise 1. Of two facts for one setting the last wins, and --rules files come after the theory.
setting(rule1, off).
