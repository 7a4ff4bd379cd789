"""Transitions and their costs over a corpus, with the corpus's own coreference."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from .. import limits
from ..asp.terms import hyphenate
from ..batch import Progress
from ..discourse import Discourse
from ..errors import Notice
from ..files import RULES
from ..formats.defaults import PRONOUN_FORMS
from ..formats.gaps import once_a_corpus
from ..formats.sources import Inputs, sources_with_paths
from ..solve.describe import as_utterance
from ..solve.step import CENTERS
from ..solve.stepwise import stepwise_readings
from ..solve.task import Task, answers_as_given, prepare
from ..solve.theories import DEFAULT_THEORY, Theory, distinct_names, lexicons_of, load_theories, load_theory, rule_set
from ..theory.predicates import AT_STAKE, TRANSITION_RANK
from .corpus import Corpus, Origin, sent_id
from .tallies import DocumentCounts, PathCounts, Statistics, TransitionCounts, UtteranceRecord

_RULE1 = "rule1"
_INDIRECT = "indirect"
_COUNTED = ("utterances", "mentions", "cheap", "expensive", "rule1_applies", "rule1_holds")


def ranking_theories(edits: str | None = None) -> list[Theory]:
    """The default theory, then those of rules/stats/."""
    paths = [RULES / f"{DEFAULT_THEORY}.lp", *sorted(RULES.glob("stats/*.lp"))]
    return [load_theory(path, edits=edits) for path in paths]


def stats(
    inputs: Inputs,
    theories: Sequence[Theory | str] | None = None,
    *,
    segments: str = "written",
    language: str | None = None,
    jobs: int = 1,
    time_limit: float = limits.SECONDS,
    progress: Progress = None,
    each_utterance: Callable[[UtteranceRecord], None] | None = None,
) -> Statistics:
    """Counts transitions with every ?NAME answer taken as given. `each_utterance` receives the details."""
    loaded = ranking_theories() if theories is None else load_theories(theories)
    sources = sources_with_paths(inputs, segments, language, lexicons_of(*loaded))
    corpus = Corpus(sources, partial(_describe, loaded, time_limit), jobs, progress)
    ledgers = [_Ledger(name, theory, corpus.paths) for name, theory in zip(distinct_names(loaded), loaded, strict=True)]
    warnings: list[Notice] = []
    for origin, (columns, notices) in corpus:
        warnings += notices
        for ledger, records in zip(ledgers, columns, strict=True):
            ledger.add(origin, records)
            if each_utterance:
                for record in records:
                    each_utterance(record)
    results = tuple(ledger.counts() for ledger in ledgers)
    return Statistics(corpus.batch.done, tuple(corpus.batch.failures), once_a_corpus(warnings), results)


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
            file=discourse.place.file,
            sent_id=sent_id(unit),
        )


class _Counter:
    """The counts of some documents."""

    def __init__(self) -> None:
        self.documents = 0
        self.transitions, self._totals = Counter[str](), Counter[str]()
        self._pairs, self._forms = Counter[tuple[str, str]](), Counter[tuple[str, str]]()

    def add(self, records: Sequence[UtteranceRecord]) -> None:
        self.documents += 1
        self._totals.update(
            utterances=len(records),
            mentions=sum(r.mentions for r in records),
            cheap=sum(r.cheap is True for r in records),
            expensive=sum(r.cheap is False for r in records),
            rule1_applies=sum(r.rule1 is not None for r in records),
            rule1_holds=sum(r.rule1 is True for r in records),
            anaphors=sum(len(r.tested) for r in records),
            tested=sum(sum(r.tested) for r in records),
        )
        for record in records:
            if record.transition:
                self.transitions[record.transition] += 1
                if record.previous_transition:
                    self._pairs[record.previous_transition, record.transition] += 1
                if record.cb_form:
                    self._forms[record.transition, record.cb_form] += 1

    def totals(self, order: Iterable[str]) -> dict[str, Any]:
        totals = self._totals
        return {
            **{name: totals[name] for name in _COUNTED},
            "transitions": {name: self.transitions[name] for name in order},
            "mean_tested": totals["tested"] / totals["anaphors"] if totals["anaphors"] else None,
        }

    def tables(self, order: Sequence[str]) -> dict[str, Any]:
        forms = sorted({form for _, form in self._forms})
        rows = {name: {form: self._forms[name, form] for form in forms} for name in order}
        return {
            "pairs": {first: {second: self._pairs[first, second] for second in order} for first in order},
            "cb_forms": {name: row for name, row in rows.items() if any(row.values())},
        }


class _Ledger:
    """One theory's counts: in all, for each path and for each document."""

    def __init__(self, name: str, theory: Theory, paths: Iterable[str]) -> None:
        self._name = name
        ranks = rule_set(theory).facts(TRANSITION_RANK)
        self._ranks = {hyphenate(transition): rank for transition, rank in ranks if isinstance(rank, int)}
        self._whole, self._paths = _Counter(), {path: _Counter() for path in paths}
        self._documents: list[DocumentCounts] = []

    def add(self, origin: Origin, records: Sequence[UtteranceRecord]) -> None:
        document = _Counter()
        for counter in (self._whole, *(self._paths[path] for path in origin.paths), document):
            counter.add(records)
        totals = document.totals(document.transitions)
        self._documents.append(DocumentCounts(**totals, path=origin.path, file=origin.file, document=origin.document))

    def counts(self) -> TransitionCounts:
        """Every part has the transitions of the whole, so that the parts line up."""
        whole, ranks = self._whole, self._ranks
        order = sorted(whole.transitions, key=lambda name: (name not in ranks, ranks.get(name, 0), name))
        paths = (
            PathCounts(**counter.totals(order), **counter.tables(order), path=path, documents=counter.documents)
            for path, counter in self._paths.items()
        )
        documents = (replace(d, transitions={**dict.fromkeys(order, 0), **d.transitions}) for d in self._documents)
        return TransitionCounts(
            self._name, **whole.totals(order), **whole.tables(order), by_path=tuple(paths), by_document=tuple(documents)
        )
