"""From a discourse to facts: its mentions, units and assumptions, and the warnings about it."""
