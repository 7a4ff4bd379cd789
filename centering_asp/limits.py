"""The stated limits, each well above real use. docs/commands.md lists them for users."""

FILE_BYTES = 10_000_000
DOCUMENT_BYTES = 50_000_000
RULE_FILE_BYTES = 500_000
LINE_CHARACTERS = 20_000
NESTING = 40
SPANS = 500
UTTERANCES = 100_000
# rules/preferences/search-order.lp and rules/solving/ space their numbers by the next three.
MENTIONS = 200
OPEN_MENTIONS = 40
HIGHEST_PRIORITY = 9_999

WHOLE_UTTERANCES = 100
DEAD_ENDS = 200
SECONDS = 10.0
