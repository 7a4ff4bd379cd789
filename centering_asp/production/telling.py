"""Puts what the rules of production derive into words: the reasons for a form, and the advice."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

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
# A word such as the 're of "they're" leans on a pronoun, and not on a noun.
_CONTRACTED = re.compile(r"['’]\w")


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


class _Phrase(NamedTuple):
    """`as_known` is what can stand for it later, if anything can."""

    utterance: int
    mention: Expression
    as_known: str | None


class Names:
    """What the text calls each entity: its latest name so far, or else its shortest description, or a later one."""

    def __init__(self, task: Task, path: list[Choice]) -> None:
        self._lexicon, self._phrases = task.lexicon, defaultdict[Term, list[_Phrase]](list)
        for unit, choice in zip(task.units, path, strict=True):
            referents = referents_in(choice)
            for term, mention in unit.terms.items():
                if term in referents and mention.form in ("name", "def", "indef") and not mention.tags.predicative:
                    phrase = _Phrase(unit.number, mention, _as_known(mention, task.lexicon))
                    self._phrases[referents[term]].append(phrase)

    def of(self, entity: Term, utterance: int) -> str | None:
        """For a message, which may repeat "two girls" as it stands."""
        best = self._best(entity, utterance)
        return (best.as_known or _within_a_sentence(best.mention, self._lexicon)) if best else None

    def as_known(self, entity: Term, utterance: int) -> str | None:
        """For a rewording, in which "another man" would bring in someone new."""
        best = self._best(entity, utterance)
        return best.as_known if best else None

    def _best(self, entity: Term, utterance: int) -> _Phrase | None:
        def merit(phrase: _Phrase) -> tuple[object, ...]:
            number, mention, as_known = phrase
            is_name = mention.form == "name"
            return as_known is None, number > utterance, not is_name, -number if is_name else len(mention.text)

        return min(self._phrases[entity], key=merit) if entity in self._phrases else None


def _as_known(mention: Expression, lexicon: Lexicon) -> str | None:
    """In a language with one definite article, "A foal" and "foals" become "the foal" and "the foals"."""
    text = _within_a_sentence(mention, lexicon)
    if mention.form != "indef":
        return text
    first, _, rest = text.partition(" ")
    is_plain = len(lexicon.definite_articles) == 1 and (not rest or fold(first) in lexicon.indefinite_articles)
    return f"{min(lexicon.definite_articles)} {rest or first}" if is_plain else None


def _within_a_sentence(mention: Expression, lexicon: Lexicon) -> str:
    """Without a possessive ending, and without a capital that only opens the sentence. German nouns keep theirs."""
    text = mention.text.rstrip(" ,;:")
    for ending in (*lexicon.possessive_endings, "'") if mention.tags.role == "poss" else ():
        text = text[: -len(ending)].rstrip() if fold(text).endswith(ending) else text
    first = text.partition(" ")[0]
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
    elif (name := names.as_known(words, unit.number)) is None or _CONTRACTED.match(unit.line.text, mention.span.end):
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
