"""Finds the mentions and entities that a user names, as in --assume d.She=nora."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice

from ..asp.terms import Function, Term
from ..errors import InputError, suggest
from ..formats.defaults import Text
from ..formats.names import fold, straighten, trim
from .facts import Assumptions
from .groups import Groups
from .units import Unit

_UNRESOLVED = "-"


def read_assumptions(assume: Mapping[str, str | None], units: list[Unit], text: Text, groups: Groups) -> Assumptions:
    assumptions: dict[Function, Term | None] = {}
    for target, entity in assume.items():
        term = find_mention(target, units, "assume")
        if term in assumptions:
            raise InputError(f"'{target}' is assumed twice", hint="Give each mention one referent.")
        name = _assumed_entity(entity, text)
        assumptions[term] = None if name is None else groups.term(name)
    return assumptions


def list_labels(labels: Collection[str]) -> str:
    first = ", ".join(islice(labels, 20))
    return f"The labels are: {first}{', ...' if len(labels) > 20 else '.'}" if labels else "It has no utterances."


def _assumed_entity(entity: str | None, text: Text) -> str | None:
    if entity is None or entity == _UNRESOLVED:
        return None
    bridged = (name for sentence in text.sentences for mention in sentence.mentions for name in mention.tags.bridges)
    if not text.knows(name := "_".join(fold(entity).split())) and name not in bridged:
        hint = suggest(name, text.entities, f"Use a name from the Cf lists, or {_UNRESOLVED} for no referent.")
        raise InputError(f"cannot assume '{entity}': there is no such entity", hint=hint)
    return name


def find_mention(target: str, units: list[Unit], doing: str, given_too: bool = False) -> Function:
    """LABEL.WORD, or LABEL.N for the Nth open mention. A label may itself hold full stops."""
    written = straighten(target)
    labelled = [unit for unit in units if written.startswith(f"{unit.line.label}.")]
    if not labelled:
        raise InputError(
            f"cannot {doing} '{target}': it does not start with an utterance's label",
            hint=f"Write LABEL.WORD, as in d.She. {list_labels([unit.line.label for unit in units])}",
        )
    labelled.sort(key=lambda unit: -len(unit.line.label))
    for unit in labelled:
        found = next(filter(None, _matches(unit, written[len(unit.line.label) + 1 :], given_too)), [])
        if len(found) == 1:
            return found[0]
        if found:
            raise InputError(f"cannot {doing} '{target}': it fits several mentions", unit.line.place, _choices(unit))
    unit, kind = labelled[0], "mention" if given_too else "open mention"
    raise InputError(f"cannot {doing} '{target}': {unit} has no such {kind}", unit.line.place, _choices(unit))


def _matches(unit: Unit, word: str, given_too: bool) -> Iterator[list[Function]]:
    """The mentions that a word could mean, the strictest reading first."""
    texts = {term: mention.text for term, mention in unit.terms.items() if mention.open or given_too}
    yield [term for term, text in texts.items() if straighten(text) == word]
    yield [term for term, text in texts.items() if _loosely(text) == _loosely(word)]
    opened = (term for term, mention in unit.terms.items() if mention.open)
    yield [term for number, term in enumerate(opened, 1) if str(number) == word]


def _loosely(text: str) -> Iterable[str]:
    return trim(fold(text)).replace("_", " ").split()


def _choices(unit: Unit) -> str:
    texts = [mention.text or "the zero" for mention in unit.mentions if mention.open]
    listed = ", ".join(f"{unit.line.label}.{number} ({text})" for number, text in enumerate(texts, 1))
    return f"Name it by its word or its number: {listed}." if texts else "Tag a mention with ? to open it."
