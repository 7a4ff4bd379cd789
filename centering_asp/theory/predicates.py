"""Every predicate that Python knows by name. The rest of the vocabulary is the rules' own business.

A shape has a letter for each argument: U is an utterance, M a mention or a clause, X either, and _ anything else.
"""

from typing import NamedTuple

from ..asp.terms import Predicate, Signature


class Entry(NamedTuple):
    """`given` says that Python writes the facts. `lost` is what a theory lacks if no rule derives the predicate."""

    shape: str
    given: bool
    lost: str | None = None


TABLE: dict[Signature, Entry] = {}


def _given(name: str, shape: str) -> Predicate:
    TABLE[predicate := Predicate(name, len(shape))] = Entry(shape, given=True)
    return predicate


def _read(name: str, shape: str, lost: str | None = None) -> Predicate:
    TABLE[predicate := Predicate(name, len(shape))] = Entry(shape, given=False, lost=lost)
    return predicate


# The discourse, as rules/core/input.lp describes it.
UTTERANCE = _given("utterance", "U")
PREVIOUS = _given("previous", "UU")
EMBEDDED = _given("embedded", "U")
PARTICIPANT = _given("participant", "U_")
MENTION = _given("mention", "UM")
POSITION = _given("position", "M_")
WORD = _given("word", "M_")
ROLE = _given("role", "M_")
FORM = _given("form", "M_")
PREDICATIVE = _given("predicative", "M")
TAGGED = _given("tagged", "M_")
TAG = _given("tag", "X__")
MARKS = _given("marks", "M__")
MAY_MARK = _given("may_mark", "M___")
CONTAINS = _given("contains", "MM")
ELABORATES = _given("elaborates", "MM")
BRIDGE = _given("bridge", "M__")
OPEN_BRIDGE = _given("open_bridge", "M_")
GIVEN = _given("given", "M_")
MODIFIES = _given("modifies", "MM")
CONJUNCT = _given("conjunct", "M_M")
NAMED_PRONOUN = _given("named_pronoun", "M")
OPEN = _given("open", "M")
NTH_OPEN = _given("nth_open", "U_M")
ORDINAL = _given("ordinal", "_")
EXCLUDED = _given("excluded", "M_")
ASSUMED = _given("assumed", "M_")
ASSUMED_UNRESOLVED = _given("assumed_unresolved", "M")
IN_CLAUSE = _given("in_clause", "MM")
DEPTH = _given("depth", "M_")
SUBCLAUSE = _given("subclause", "MM_")
CONTROL_TAG = _given("control_tag", "M_")
TO_INFINITIVE = _given("to_infinitive", "M")
MODIFIES_NOUN = _given("modifies_noun", "M")
OPENS_CLAUSE = _given("opens_clause", "MM")
COORDINATED = _given("coordinated_clause", "M")
DISJUNCT = _given("disjunct_of", "MM")
GENDERED_GROUP = _given("gendered_group", "M")
DOUBLES = _given("clitic_doubles", "MM")
ANY_PERSON = _given("of_any_person", "M")
IN_QUOTES = _given("in_quotes", "M")
QUOTED_PARTY = _given("quoted_party", "M_")

# Groups. GROUP is a term, and the two predicates after it sort a group's members only to name it.
HAS_MEMBER = _given("has_member", "___")
GROUP_NAME = _given("group_name", "__")
GROUP = Predicate("group", 2)
NAMING_GROUPS = frozenset([Predicate("to_put_together", 3), Predicate("put_together", 4)])

# Memory.
REMEMBER = _read("remember", "U__")
FORGET = _read("forget", "U__")
SHELVE = _read("shelve", "U___")
RECALLED = _given("recalled", "U__")
SHELVED = _given("shelved", "U__U_")

# The shelf and the property under which @entity lines are in the memory.
DECLARED = "declared"

# A candidate.
REFERS = _read("refers", "M_", "referents")
BRIDGED_TO = _read("bridged_to", "M_")
CF = _read("cf", "U__", "a Cf")
CP = _read("cp", "U_", "a Cp")
CB = _read("cb", "U_", "a Cb")
SHARED = _read("shared", "U__", "the counts of tested centers")
TRANSITION = _read("transition", "U_")
REPORTED = _read("reported", "U_", "transitions")
CHEAP = _read("cheap", "U", "cheap transitions")
VIOLATION = _read("violation", "U_", "violations")
VIOLATION_AT = _read("violation", "U__")
BREACH = _read("breach", "U__", "rejected candidates")
UNRESOLVED = _read("unresolved", "M", "reasons for unresolved mentions")
IN_DOUBT = _read("in_doubt", "M__")
COST = _read("cost", "U___", "preferences")
PRIORITY = _read("priority", "__", "preferences")
STATUS = _read("status", "M_")
NOTE = _read("note", "U__")
GRID = _read("grid", "U__", "an entity grid")
AT_STAKE = _read("at_stake", "U_")
TRANSITION_RANK = _read("transition_rank", "__")
EVOKING = Predicate("evoking", 2)
ROLE_RANK = Predicate("role_rank", 2)
GRID_ROLE = Predicate("grid_role", 2)
# The second argument of these is an entity.
WITH_AN_ENTITY = frozenset([GIVEN, BRIDGE, REFERS, CF, CP, CB, GRID])

# The search.
FINDS = _read("finds", "M___")
LISTS_ALL = Predicate("lists_all_it_finds", 0)
SOURCE_ORDER = Predicate("source_order", 2)
FOUND = _read("found", "M__", "reasons for its referents")
WENT = _read("went", "M_", "an end to its lists of candidates")
STRAYED = _read("strayed", "M_", "an end to its lists of candidates")

# Weighted theories. These have no shape, since a user's rules may have other uses for the first two names.
FACTOR = Predicate("factor", 3)
WEIGHT = Predicate("weight", 2)
WEIGHED = Predicate("_weighed", 2)
# In a message, this term is minus the total of a cost. A #sum would ground every total that could arise.
COST_SAVED = Predicate("cost_saved", 1)

# A pretrained encoder's evidence, as rules/encoder/ describes it. A theory asks for it by reading the first.
ENCODER_SUGGESTS = _given("encoder_suggests", "M__")
ENCODER_KEY = _given("encoder_key", "M_")
ENCODER_DONE_WITH = _given("encoder_done_with", "U_")
ENCODER_MODEL = _read("encoder_model", "__")
ENCODER_WEIGHTS = _read("encoder_weights", "__")

# Explanations. The rules behind these three are cited too.
LABEL = _read("label", "__")
MESSAGE = _read("message", "__")
MESSAGE_HERE = _read("message", "U__")
COLUMN = _read("column", "___")
SALIENCE = _read("salience", "M_")
CELL = _read("cell", "U_")
RENAMED = _read("renamed", "U_")

# Production: rules/production/ has the meaning of each. Its rules are loaded only under the setting of this name.
PRODUCTION = "production"
TO_WORD = _given("to_word", "UM_")
HEARD_AS = _given("heard_as", "M_")
MEANT_AS = _given("meant_as", "M_")
PREDICTED_AS = _given("predicted_as", "M_")
WOULD_SHOW = _given("would_show", "M__")
NATURAL_GENDER = _given("natural_gender", "")
LANGUAGE = _given("text_language", "_")
FOR_PRONOUN = _read("for_pronoun", "M_")
AGAINST_PRONOUN = _read("against_pronoun", "M_")
PREDICTED = _read("predicted", "M_")
TRY_PRONOUN = _read("try_pronoun", "M")
WOULD_MARK = _read("would_mark", "M__")
BASELINE = _read("baseline_form", "M__")
FORM_FACTOR = _read("form_factor", "M_")
FORM_WEIGHT = _read("form_weight", "__")
ADVICE = _read("advice", "X__")
REWORD = _read("reword", "M_")
REMEDY = _read("remedy", "X_")

# Settings.
SETTING = _read("setting", "__")
OPTION = _read("option", "__")
OPTION_WITH_FILE = _read("option", "___")
OVERRIDABLE = _read("overridable", "_")
REFUSE = _read("refuse", "_")
REQUESTED = _given("requested", "_")

# The clauses of the lines, for rules/units/.
MAIN_CLAUSE = _given("main_clause", "_")
PART_OF = _given("part_of", "___")
INSIDE_MENTION = _given("inside_mention", "_")
HAS_CONTENT = _given("has_content", "_")
UNIT = _read("unit", "_")
SEPARATE = _read("separate", "_")
QUOTED = _read("quoted", "_")

# What this package adds to a program, to keep rules to the discourse, to order choices and to trace rules.
CURRENT = _given("current", "_")
OWN_CHOICE = _given("own_choice", "__")
DERIVED_BY = _read("derived_by", "__")
COMPUTED_FROM = _read("computed_from", "__")
FIXED = Predicate("fixed", 1)
SIGHTED = Predicate("_sighted", 2)

# rules/outline/ is a program of its own. It derives previous/2 and participant/2 from these and utterance/1.
OPENS_SEGMENT = Predicate("opens_segment", 1)
IN_LINE = Predicate("in_line", 2)
SPEAKER = Predicate("speaker", 2)
ADDRESSEE = Predicate("addressee", 2)
DEICTIC = Predicate("deictic", 3)
NAMELESS = Predicate("nameless", 2)
SPOKEN_OF = Predicate("spoken_of", 2)
DENIED = Predicate("denied", 2)
QUOTES = Predicate("quotes", 1)

# So are one-path.lp, for queries, joins.lp, for the centering metrics, and order.lp, all in rules/solving/.
EDGE = Predicate("_edge", 4)
EDGE_LABEL = Predicate("_label", 2)
JOIN = Predicate("join", 3)
CENTER = Predicate("center", 3)
JOIN_CB = Predicate("join_cb", 3)
JOIN_COST = Predicate("join_cost", 6)
ITEM = Predicate("item", 1)
TWINS = Predicate("twins", 2)
LOSS = Predicate("loss", 3)
NEXT_LOSS = Predicate("next_loss", 3)
AT = Predicate("at", 2)

# And so is rules/coherence/continuity.lp, which is given a finished reading.
CONTINUITY = Predicate("continuity", 2)

# docs/rules.md promises these. Any other predicate of the bundled rules is internal.
PUBLIC = frozenset(
    [
        *(UTTERANCE, PREVIOUS, MENTION, POSITION, WORD, ROLE, FORM, OPEN, GIVEN, MARKS, TAGGED, TAG, PREDICATIVE),
        *(BRIDGE, CONTAINS, DEPTH, IN_CLAUSE, SUBCLAUSE, REFERS, SALIENCE, CF, CP, CB, TRANSITION, CHEAP, VIOLATION),
        VIOLATION_AT,
        *(COST, PRIORITY, RENAMED, TRANSITION_RANK, GRID, LABEL, MESSAGE, MESSAGE_HERE),
        *(SETTING, OPTION, OPTION_WITH_FILE, REFUSE, REMEMBER, FORGET, RECALLED, SHELVE, SHELVED, FINDS),
        *(ROLE_RANK, GRID_ROLE, SOURCE_ORDER, Predicate("one_step", 1), FACTOR, WEIGHT),
        *(NTH_OPEN, Predicate("known", 4), Predicate("may_bind", 2), Predicate("theta_rank", 2)),
        *(OPEN_BRIDGE, Predicate("part_of", 2), Predicate("is_a", 2)),
        *(ENCODER_SUGGESTS, ENCODER_KEY, ENCODER_DONE_WITH, Predicate("encoder_gives", 3)),
        *(ENCODER_MODEL, ENCODER_WEIGHTS),
    ]
)
# And docs/forms.md these.
PUBLIC |= {TO_WORD, FOR_PRONOUN, AGAINST_PRONOUN, PREDICTED, TRY_PRONOUN, HEARD_AS, FORM_FACTOR, FORM_WEIGHT}
PUBLIC |= {ADVICE, REWORD, REMEDY}


def positions(kinds: str) -> dict[Signature, tuple[int, ...]]:
    """For each predicate that has any, its arguments of these kinds."""
    found = {p: tuple(i for i, kind in enumerate(entry.shape) if kind in kinds) for p, entry in TABLE.items()}
    return {predicate: indices for predicate, indices in found.items() if indices}
