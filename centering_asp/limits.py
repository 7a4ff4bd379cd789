"""The stated limits, each well above real use. docs/commands.md lists them, or links to them."""

FILE_BYTES = 10_000_000
DOCUMENT_BYTES = 50_000_000
TEXT_BYTES = 1_000_000
WORD_CHARACTERS = 2_000
RULE_FILE_BYTES = 500_000
ARCHIVE_BYTES = 2_000_000
LINE_CHARACTERS = 20_000
NESTING = 40
SPANS = 500
MISTAKES = 20
UTTERANCES = 100_000
# rules/preferences/search-order.lp and rules/solving/ space their numbers by the next three.
MENTIONS = 200
OPEN_MENTIONS = 40
HIGHEST_PRIORITY = 9_999

GRID_CELLS = 5_000_000
COHERENCE_UTTERANCES = 1_000
METRIC_UTTERANCES = 300
PROVABLE_UTTERANCES = 20
SHUFFLES = 10_000
ORDER_SECONDS = 30.0
WHOLE_UTTERANCES = 100
WHOLE_RULES = 300_000
GRAPH_STEPS = 5_000
GRAPH_EDGES = 100_000
GRAPH_CANDIDATES = 5_000
PAGE_GRAPH_STEPS = 40
PAGE_GRAPH_UTTERANCES = 40
PAGE_GRAPH_TIES = 3
DEAD_ENDS = 200
SECONDS = 10.0
# What `check` gives one file under one theory: so many time limits, the time to start, and memory.
SUBMISSION_TIME_LIMITS = 3
START_SECONDS = 5.0
SUBMISSION_BYTES = 2_000_000_000
# Up to this many candidates are tabulated whole, as in the papers. Of more, this many survivors are by default.
SHORT_LIST = 20
# The default where the rejected ones are wanted too.
CANDIDATES = 50
# The default for the antecedents of one mention that lie further than the search had to go.
OLDER_ANTECEDENTS = 3
