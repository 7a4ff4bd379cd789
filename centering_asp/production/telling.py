"""Puts what the rules of production derive into words: the reasons for a form, and the advice."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ..asp.solver import Answer
from ..asp.terms import Function, Term, hyphenate, sort_key
from ..explanation.reasons import Account
from ..formats.defaults import Expression
from ..formats.lexicon import Lexicon
from ..formats.names import fold, trim
from ..results import Reason
from ..solve.step import Choice
from ..solve.task import Task
from ..theory import predicates as known
from .findings import PRONOUN, Advice, FormChoice
from .speaker import Shown, Speaker, form_of, predicted_form, referents_in

_WORDS = Shown([known.DERIVED_BY, known.LABEL, known.MESSAGE])
FOR_A_CHOICE = _WORDS | {known.PREDICTED, known.FOR_PRONOUN, known.AGAINST_PRONOUN}
FOR_ADVICE = _WORDS | {known.ADVICE, known.REWORD, known.REMEDY}


def form_choice(speaker: Speaker, term: Function, answer: Answer) -> FormChoice:
    account = Account(speaker.task, speaker.unit, answer)
    form, mention = predicted_form(answer), speaker.unit.terms[term]
    side = known.FOR_PRONOUN if form == PRONOUN else known.AGAINST_PRONOUN
    reasons = [account.cite(form, f"{account.fill(why)}.", side(term, why)) for _, why in _in_order(answer, side)]
    if not reasons:
        text = account.says(Function(known.PREDICTED.name, (form,))) or "no reason is given"
        reasons = [account.cite(form, f"{text}.", known.PREDICTED(term, form))]
    return FormChoice(
        label=speaker.unit.line.label,
        text=mention.text,
        entity=account.entity(speaker.referents[term]),
        used=form_of(mention),
        predicted=form,
        reasons=tuple(sorted(reasons, key=lambda reason: (reason.file or "", reason.line or 0))),
        number=speaker.numbers[term],
        start=mention.span.start,
        end=mention.span.end,
        annotated=speaker.is_annotated(term),
    )


class Names:
    """What the text calls each entity: its latest name so far, or else its shortest description, or a later one."""

    def __init__(self, task: Task, path: list[Choice]) -> None:
        self._task, self._phrases = task, defaultdict[Term, list[tuple[int, Expression]]](list)
        for unit, choice in zip(task.units, path, strict=True):
            referents = referents_in(choice)
            for term, mention in unit.terms.items():
                if term in referents and mention.form in ("name", "def", "indef") and not mention.tags.predicative:
                    self._phrases[referents[term]].append((unit.number, mention))

    def of(self, entity: Term, utterance: int) -> str | None:
        def merit(pair: tuple[int, Expression]) -> tuple[object, ...]:
            number, mention = pair
            return number > utterance, mention.form != "name", -number if mention.form == "name" else len(mention.text)

        best = min(self._phrases.get(entity, ()), key=merit, default=None)
        return best and _as_a_later_mention(best[1], self._task.lexicon)


def _as_a_later_mention(mention: Expression, lexicon: Lexicon) -> str:
    """In a language with one definite article, "A foal's" becomes "the foal"."""
    text = mention.text.rstrip(" ,;:")
    for ending in (*lexicon.possessive_endings, "'") if mention.tags.role == "poss" else ():
        text = text[: -len(ending)].rstrip() if fold(text).endswith(ending) else text
    first, _, rest = text.partition(" ")
    if rest and fold(first) in lexicon.indefinite_articles and len(lexicon.definite_articles) == 1:
        return f"{min(lexicon.definite_articles)} {rest}"
    # A capital that only opens the sentence goes. German nouns keep theirs.
    opens = mention.span.start == 0 and len(lexicon.definite_articles) == 1 and first.istitle()
    is_common = mention.form != "name" and (opens or fold(first) in lexicon.determiners)
    return text[:1].lower() + text[1:] if is_common else text


def advice(speaker: Speaker, answer: Answer, names: Names) -> Iterator[Advice]:
    unit, line = speaker.unit, speaker.unit.line
    account = Account(speaker.task, unit, answer)
    account.entity = lambda entity: names.of(entity, unit.number) or speaker.task.groups.name(entity)
    problems = defaultdict[tuple[Term, Term], list[Reason]](list)
    for where, kind, problem in _in_order(answer, known.ADVICE):
        text = _as_a_sentence(account.fill(problem))
        problems[where, kind].append(account.cite(hyphenate(kind), text, known.ADVICE(where, kind, problem)))
    for (where, kind), reasons in problems.items():
        remedies = (account.fill(text) for at, text in _in_order(answer, known.REMEDY) if at == where)
        remedy = " ".join(map(_as_a_sentence, remedies)) or "Reword it."
        found = Advice(line.label, line.text, hyphenate(kind), remedy, tuple(reasons), None, None, 0, len(line.text))
        if isinstance(where, Function) and (mention := unit.terms.get(where)):
            start, end = mention.span.start, mention.span.end
            found = replace(found, text=mention.text, number=speaker.numbers[where], start=start, end=end)
            words = next((words for at, words in _in_order(answer, known.REWORD) if at == where), None)
            if words is not None and (new := _replacement(speaker, mention, words, names)):
                found = replace(found, replacement=new, suggestion=_with(line.text, start, end, new))
        yield found


def _replacement(speaker: Speaker, mention: Expression, words: Term, names: Names) -> str | None:
    """The words are an entity, or a string to be taken as it is."""
    lexicon, unit = speaker.task.lexicon, speaker.unit
    if words not in speaker.referents.values():
        text = speaker.task.groups.name(words)
    elif (name := names.of(words, unit.number)) is None:
        return None
    elif mention.tags.role != "poss":
        text = name
    elif lexicon.possessive_endings and len(lexicon.definite_articles) == 1:
        ending = min(lexicon.possessive_endings)
        is_plural = all(way.number == "pl" for way in mention.agreement)
        text = name + (ending[:-1] if is_plural and name.endswith(ending[-1]) else ending)
    else:
        return None  # it would have to be inflected, or moved
    starts = not trim(unit.line.text[: mention.span.start]) or (form_of(mention) == PRONOUN and mention.text.istitle())
    return text[:1].upper() + text[1:] if starts else text


def _with(text: str, start: int, end: int, words: str) -> str:
    """A zero has no spaces of its own."""
    return (
        text[:start] + words + text[end:] if start < end else " ".join(f"{text[:start]} {words} {text[end:]}".split())
    )


def _in_order(answer: Answer, predicate: tuple[str, int]) -> list[tuple[Term, ...]]:
    return [atom.arguments for atom in sorted(answer.only([predicate]), key=sort_key)]


def _as_a_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."
