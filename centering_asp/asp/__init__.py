"""clingo, and nothing about centering: terms, the syntax of rules, solving, and its time limits."""
