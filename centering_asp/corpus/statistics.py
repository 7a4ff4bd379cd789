"""Transitions and their costs over a corpus, with the corpus's own coreference."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from .. import limits
from ..asp.terms import hyphenate
from ..batch import Batch, Progress
from ..discourse import Discourse
from ..errors import Notice
from ..files import RULES
from ..prepare.mentions import PRONOUN_FORMS
from ..prepare.task import Task, answers_as_given, prepare
from ..readers.gaps import once_a_corpus
from ..readers.sources import Inputs, find_sources
from ..solve.describe import as_utterance
from ..solve.step import CENTERS
from ..solve.stepwise import stepwise_readings
from ..theory.loading import DEFAULT_THEORY, Theory, distinct_names, lexicons_of, load_theories, load_theory, rule_set
from ..theory.predicates import AT_STAKE, TRANSITION_RANK
from .tallies import Statistics, TransitionCounts, UtteranceRecord

_RULE1 = "rule1"
_INDIRECT = "indirect"


def ranking_theories() -> list[Theory]:
    """The default theory, then those of rules/stats/."""
    return [load_theory(DEFAULT_THEORY), *map(load_theory, sorted((RULES / "stats").glob("*.lp")))]


def stats(
    inputs: Inputs,
    theories: Sequence[Theory | str] | None = None,
    *,
    segments: str = "document",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
    each_utterance: Callable[[UtteranceRecord], None] | None = None,
) -> Statistics:
    """Counts transitions with every ?NAME answer taken as given. `each_utterance` receives the details."""
    loaded = ranking_theories() if theories is None else load_theories(theories)
    counters = [_Counter(name, theory) for name, theory in zip(distinct_names(loaded), loaded, strict=True)]
    sources = list(find_sources(inputs, segments, language, lexicons_of(*loaded)))
    batch = Batch(sources, partial(_describe, loaded, time_limit), jobs, progress)
    warnings: list[Notice] = []
    for columns, notices in batch:
        warnings += notices
        for counter, records in zip(counters, columns, strict=True):
            for record in records:
                counter.add(record)
                if each_utterance:
                    each_utterance(record)
    return Statistics(batch.done, tuple(batch.failures), once_a_corpus(warnings), tuple(c.counts() for c in counters))


def _describe(
    theories: Sequence[Theory], seconds: float, discourse: Discourse
) -> tuple[list[list[UtteranceRecord]], tuple[Notice, ...]]:
    given = answers_as_given(discourse)
    tasks = [prepare(given, theory, {}, seconds) for theory in theories]
    names = distinct_names(theories)
    return [list(_records(task, name)) for task, name in zip(tasks, names, strict=True)], tasks[0].warnings


def _records(task: Task, name: str) -> Iterator[UtteranceRecord]:
    discourse, transitions = task.text.discourse, list[str | None]()
    for unit, choice in zip(task.units, next(stepwise_readings(task, CENTERS | {AT_STAKE})), strict=True):
        utterance = as_utterance(task, unit, choice)
        transitions.append(utterance.transition)
        evoking = [
            (m.form, r) for m, r in zip(unit.mentions, utterance.mentions, strict=True) if not m.tags.predicative
        ]
        forms = [form for form, mention in evoking if mention.entity == utterance.cb]
        forms.sort(key=lambda form: form not in PRONOUN_FORMS or form == "rel")
        applies = any(rule == _RULE1 for _, rule in choice.answer[AT_STAKE])
        yield UtteranceRecord(
            theory=name,
            document=discourse.id,
            genre=dict(discourse.meta).get("genre"),
            label=utterance.label,
            text=utterance.text,
            mentions=len(utterance.mentions),
            cb=utterance.cb,
            cb_form=utterance.cb and (forms[0] if forms else _INDIRECT),
            cp=utterance.cp,
            cf=utterance.cf,
            transition=utterance.transition,
            previous_transition=transitions[unit.previous - 1] if unit.previous else None,
            cheap=utterance.cheap,
            rule1=_RULE1 not in utterance.violations if applies else None,
            tested=tuple(mention.tested for _, mention in evoking if mention.tested),
        )


class _Counter:
    def __init__(self, name: str, theory: Theory) -> None:
        self._name = name
        ranks = rule_set(theory).facts(TRANSITION_RANK)
        self._ranks = {hyphenate(transition): rank for transition, rank in ranks if isinstance(rank, int)}
        self._totals, self._transitions = Counter[str](), Counter[str]()
        self._pairs, self._forms = Counter[tuple[str, str]](), Counter[tuple[str, str]]()

    def add(self, record: UtteranceRecord) -> None:
        self._totals.update(
            utterances=1,
            mentions=record.mentions,
            cheap=record.cheap is True,
            expensive=record.cheap is False,
            rule1_applies=record.rule1 is not None,
            rule1_holds=record.rule1 is True,
            anaphors=len(record.tested),
            tested=sum(record.tested),
        )
        if record.transition:
            self._transitions[record.transition] += 1
            if record.previous_transition:
                self._pairs[record.previous_transition, record.transition] += 1
            if record.cb_form:
                self._forms[record.transition, record.cb_form] += 1

    def counts(self) -> TransitionCounts:
        totals = {name: int(total) for name, total in self._totals.items()}
        order = sorted(self._transitions, key=lambda name: (name not in self._ranks, self._ranks.get(name, 0), name))
        forms = sorted({form for _, form in self._forms})
        counted = ("utterances", "mentions", "cheap", "expensive", "rule1_applies", "rule1_holds")
        return TransitionCounts(
            theory=self._name,
            transitions={name: self._transitions[name] for name in order},
            pairs={first: {second: self._pairs[first, second] for second in order} for first in order},
            cb_forms={name: row for name in order if any((row := {f: self._forms[name, f] for f in forms}).values())},
            mean_tested=totals["tested"] / totals["anaphors"] if totals.get("anaphors") else None,
            **{name: totals.get(name, 0) for name in counted},
        )
