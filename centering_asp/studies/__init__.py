"""Studies over many documents: pronoun accuracy, and the statistics of transitions."""
