"""For each kind of result, a function that gives its blocks, and one that gives its lines of CSV."""
