"""From rule files to a checked theory. This package knows the shape of rules, not what they say."""
