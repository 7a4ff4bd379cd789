"""An utterance's antecedents and candidates, and why each lost."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from ...results import Antecedent, Candidate, Reason, Utterance
from .. import words
from ..blocks import Blocks, Item, Items, Paragraph, Row, Span, Table, Text, Tone

_TONES: dict[str, Tone] = {"preferred": "good", "rejected": "bad"}
_FATES = {"dispreferred": "survives", "rejected": "removed by"}
OLDER = "Further than the search had to go, the filters also pass"


def candidates(utterance: Utterance) -> Blocks:
    if rows := list(_antecedent_rows(utterance)):
        yield Table(["Mention", "Antecedent", "Verdict"], rows)
    caption, named = names(utterance)
    if caption:
        yield Paragraph(caption)
    yield _table(utterance, named)
    if reasons := list(_each_reason_once(utterance)):
        yield Items(reasons)
    if utterance.truncated:
        yield Paragraph("There are more candidates. --limit lists more.", caution=True, attached=True)
    if further := older(utterance):
        each = "; ".join(f"{group[0].mention} = {words.either([a.entity for a in group])}" for group in further)
        more = " --limit lists more." if utterance.more_older else ""
        yield Paragraph([f"{OLDER} {each}.", Span(more, "advice")])


def has_choice(utterance: Utterance) -> bool:
    return bool(utterance.candidates and (utterance.referents or len(utterance.candidates) > 1))


def heading(utterance: Utterance) -> str:
    return f"Candidates for ({utterance.label}) {words.numbered_text(utterance)}"


def by_mention(utterance: Utterance) -> list[list[Antecedent]]:
    """The antecedents that stand in for the candidates that are left out, if any are."""
    return _grouped(each for each in utterance.antecedents if utterance.survivors_only and not each.older)


def older(utterance: Utterance) -> list[list[Antecedent]]:
    return _grouped(each for each in utterance.antecedents if each.older)


def _grouped(antecedents: Iterable[Antecedent]) -> list[list[Antecedent]]:
    return [list(group) for _, group in groupby(antecedents, lambda antecedent: antecedent.number)]


def fate(antecedent: Antecedent) -> str:
    return _FATES.get(antecedent.status, antecedent.status)


def names(utterance: Utterance) -> tuple[str, list[str]]:
    """A caption for the candidates, and the name of each. What all survivors share is said once, in the caption."""
    each = [words.assignments(candidate) for candidate in utterance.candidates or ()]
    if not utterance.survivors_only:
        return "", [", ".join(parts) for parts in each]
    shared = [part for part in each[0] if all(part in parts for parts in each)]
    if len(shared) == len(each[0]):
        shared = []
    in_common = f", here all with {', '.join(shared)}" if shared else ""
    return f"The candidates that survive{in_common}:", [
        ", ".join(part for part in parts if part not in shared) for parts in each
    ]


def cited(reason: Reason) -> list[str | Span]:
    return [reason.text, " ", Span(f"({words.source(reason)})", "aside")] if reason.file else [reason.text]


def _antecedent_rows(utterance: Utterance) -> Iterator[list[Text]]:
    """One filter is enough to remove an antecedent. A rule's place is given where it first does."""
    places: set[str] = set()
    for antecedents in by_mention(utterance):
        for index, antecedent in enumerate(antecedents):
            verdict: list[str | Span] = [Span(fate(antecedent), _TONES.get(antecedent.status))]
            if antecedent.reasons:
                reason = antecedent.reasons[0]
                verdict += [" ", reason.text] if words.source(reason) in places else [" ", *cited(reason)]
                places.add(words.source(reason))
            yield ["" if index else antecedent.mention, antecedent.entity, verdict]


def standing(candidate: Candidate) -> str:
    """Its status and, under a weighted theory, how likely it is."""
    return f"{candidate.status}, {candidate.probability:.1%}" if candidate.probability else candidate.status


def _table(utterance: Utterance, named: list[str]) -> Table:
    listed = utterance.candidates or ()
    constraints = [name for name, _ in utterance.tableau]
    rows = []
    for number, (candidate, name) in enumerate(zip(listed, named, strict=True), 1):
        cells: list[Text]
        if constraints:
            pointer = Span("☞" if candidate.status == "preferred" else "", "good")
            cells = [[f"{number} ", pointer], name or words.NOTHING, *words.tableau_marks(candidate, listed[0])]
        else:
            status = Span(standing(candidate), _TONES.get(candidate.status))
            cells = [str(number), name or words.NOTHING, *words.centers(candidate), status]
        rows.append(Row(cells, atoms=candidate.shown))
    return Table(["", "Candidate", *(constraints or ["Cb", "Cf", "Transition", "Status"])], rows)


def _each_reason_once(utterance: Utterance) -> Iterator[Item]:
    """A reason stands by the number of the first candidate that it counts against, and names the others."""
    numbers = defaultdict[Reason, list[int]](list)
    for number, candidate in enumerate(utterance.candidates or (), 1):
        for reason in candidate.reasons:
            numbers[reason].append(number)
    for reason, (first, *others) in numbers.items():
        likewise = f" Likewise {', '.join(map(str, others))}." if others else ""
        yield Item(cited(replace(reason, text=f"{reason.text}{likewise}")), f"{first}.")
