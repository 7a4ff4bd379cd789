"""Says how an atom is derived in a reading, or where each rule for it stops."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice

from ..asp.patterns import ANONYMOUS, subterms, variables
from ..asp.rule import Rule
from ..asp.terms import Function, Term
from ..asp.tracing import Trace, exceptions, instance, named, tally
from ..errors import Place
from ..lint.subjects import known_predicates
from ..results import ZERO
from ..results.explanations import DerivationStep
from ..solve.step import Choice
from ..solve.task import Task
from ..theory.own_names import as_written
from ..theory.predicates import (
    BREACH,
    FORGET,
    PARTICIPANT,
    PREVIOUS,
    REFERS,
    REMEMBER,
    TABLE,
    VIOLATION,
    VIOLATION_AT,
    positions,
)
from .proofs import Evidence, OutlineEvidence, Proof, Prover, left_by
from .reasons import Account

# These keep an answer short. Whatever is left out can be asked about in its turn.
_FEW, _MANY = 3, 12
_BUNDLED_LEVELS, _FAILED_LEVELS = 3, 3

# Of an atom that holds in no utterance, the rules are followed through so many, to see where they get furthest.
_MOST_TRIED = 12

_OUTLINED = (PREVIOUS, PARTICIPANT)
_FILTERS = (VIOLATION, VIOLATION_AT, BREACH)

_Steps = Iterator[DerivationStep]


def derive(
    task: Task, path: Sequence[Choice], asked: Function, source: type[Evidence] = Evidence
) -> tuple[bool, list[DerivationStep]]:
    """Whether the atom holds, and why. If it leaves its utterance open, it may hold in any."""
    evidence, outline = source(task, path, asked), OutlineEvidence(task, path, asked)
    narrator = _Narrator(task, evidence, outline)
    busiest = sorted(task.units, key=lambda unit: -sum(mention.open for mention in unit.mentions))
    if _is_for_the_outline(asked, task, outline):
        evidence, narrator = outline, _OutlineNarrator(task, outline, outline)
    anywhere = evidence is not outline and asked.signature in task.program.clocks and not evidence.utterance_of(asked)
    numbers = [unit.number for unit in task.units] if anywhere else [evidence.utterance_of(asked) or busiest[0].number]
    everywhere = ((atom, number) for number in numbers for atom in evidence.matching(asked, number))
    if found := list(islice(everywhere, _FEW + _MANY + 1) if anywhere else everywhere):
        steps = [step for atom, number in found[:_FEW] for step in narrator.prove(atom, number, 0)]
        if others := [atom for atom, _ in found[_FEW:]]:
            uncounted = anywhere and len(others) > _MANY
            listed = f"{_listed(others[:_MANY], _MANY)} and more" if uncounted else _listed(others, _MANY)
            steps.append(_step(0, f"These hold too: {listed}"))
        return True, steps
    loser = list(_in_a_loser(task, path, asked, evidence, numbers)) if asked.signature in _FILTERS else []
    if not anywhere:
        denial, *stops = narrator.refute(asked, numbers[0], 0)
        return False, [denial, *loser, *stops]
    tries = (pair for unit in busiest[:_MOST_TRIED] for pair in _placed(asked, unit.number, task))
    closest = max(tries, key=lambda pair: _progress(evidence.traces(*pair)))
    return False, [_step(0, f"{asked} holds in no utterance"), *loser, *narrator.refute(*closest, 1)]


def _placed(asked: Function, number: int, task: Task) -> Iterator[tuple[Function, int]]:
    """The atom as one of an utterance. A user's predicate may be about the utterance or about its mentions."""
    index, clocks = task.program.clocks[asked.signature][0], list[Term]([number, Function("m", (number, ANONYMOUS))])
    if isinstance(partly := asked.arguments[index], Function):
        clocks = [Function(partly.name, (number, *partly.arguments[1:]))]
    elif asked.signature in TABLE:
        clocks = clocks[1:] if index in positions("M").get(asked.signature, ()) else clocks[:1]
    for clock in clocks:
        yield Function(asked.name, (*asked.arguments[:index], clock, *asked.arguments[index + 1 :])), number


def _progress(traces: Sequence[tuple[Rule, Trace]]) -> tuple[bool, int]:
    return max(((rule.own, found.progress) for rule, found in traces), default=(False, -1))


def _in_a_loser(task: Task, path: Sequence[Choice], asked: Function, evidence: Evidence, numbers: list[int]) -> _Steps:
    """A filter that works is not broken in the best reading. This shows the best candidate that it does reject."""
    for number in numbers:
        if answer := evidence.loser(asked, number):
            unit, instead = task.units[number - 1], [*path[: number - 1], Choice(answer)]
            loser, theirs = Account(task, unit, answer), Evidence(task, instead, asked)
            winner = loser.of(path[number - 1].answer)
            name = loser.assignments(loser.opened) if loser.differing(winner) else loser.name(winner)
            yield _step(1, f"It holds in a candidate for ({unit.line.label}) that loses: {name}")
            narrator = _Narrator(task, theirs, OutlineEvidence(task, path, asked))
            yield from narrator.prove(theirs.matching(asked, number)[0], number, 2)
            return


def _is_for_the_outline(asked: Function, task: Task, outline: OutlineEvidence) -> bool:
    """The theory may add to what the outline hands it, and may use the name of a helper for one of its own."""
    if asked.signature in _OUTLINED:
        return asked.signature not in task.program.derives or bool(outline.matching(asked, 1))
    return asked.signature in outline.predicates - known_predicates(task.rules.files)


class _Narrator:
    """Goes into each atom once."""

    def __init__(self, task: Task, evidence: Evidence, outline: OutlineEvidence) -> None:
        self._task, self._evidence, self._outline, self._prover = task, evidence, outline, Prover(evidence)
        self._told: set[Function] = set()

    def prove(self, atom: Function, number: int, depth: int, levels: int = _BUNDLED_LEVELS) -> _Steps:
        return self._tell(self._prover.shortest(atom, number), depth, levels)

    def _tell(self, proof: Proof, depth: int, levels: int) -> _Steps:
        """After so many `levels` of bundled rules, it skips to what they rest on."""
        self._told.add(proof.atom)
        if self._is_annotation(proof):
            yield from self._annotation([proof], depth)
            return
        yield self._claim(proof, depth)
        below = list(proof.parts(self._told - {proof.atom}))[1:]
        if levels > 1 or any(part.rule and part.rule.own for part in (proof, *below)):
            premises = [premise for premise in proof.premises if premise.atom not in self._told]
            tests = proof.tests
        else:
            premises = [part for part in below if not part.premises and (not part.rule or part.rule.body)]
            tests = ()
        for premise in premises:
            if premise.atom not in self._told and not self._is_annotation(premise):
                yield from self._tell(premise, depth + 1, levels - 1)
        yield from self._annotation([premise for premise in premises if premise.atom not in self._told], depth + 1)
        if tests:
            yield _step(depth + 1, "; ".join(f"{test}{self._inside(test, proof.utterance)}" for test in tests))

    def _claim(self, proof: Proof, depth: int) -> DerivationStep:
        if proof.rule:
            text = f"{proof.atom}, chosen among the candidates" if proof.rule.chooses else str(proof.atom)
            return _step(depth, text, proof.rule.place)
        if proof.premises:
            return _step(depth, f"{proof.atom}, since ({self._label(proof.premises[0].utterance)})")
        if proof.atom.signature in _OUTLINED:
            rules = (rule for rule, found in self._outline.traces(proof.atom, proof.utterance) if not found.stop)
            return _step(depth, str(proof.atom), next((rule.place for rule in rules), None))
        return _step(depth, f"{proof.atom}, from an @entity line", Place(self._task.text.discourse.place.file))

    def _is_annotation(self, proof: Proof) -> bool:
        return not (proof.rule or left_by(proof.atom) or proof.atom.signature in _OUTLINED)

    def _annotation(self, proofs: list[Proof], depth: int) -> _Steps:
        self._told.update(proof.atom for proof in proofs)
        for number, group in groupby(sorted(proofs, key=lambda proof: proof.utterance), lambda proof: proof.utterance):
            atoms = [proof.atom for proof in group]
            terms = dict.fromkeys(part for atom in atoms for part in subterms(atom) if isinstance(part, Function))
            words = " and ".join(f"“{mention.text or ZERO}”" for mention in map(self._task.mention, terms) if mention)
            text = f"{words}{' in ' if words else ''}({self._label(number)}): {_listed(atoms, _MANY)}"
            yield _step(depth, text, self._task.units[number - 1].line.place)

    def refute(self, atom: Function, seen_from: int, depth: int) -> _Steps:
        number = self._evidence.utterance_of(atom)
        number = seen_from if number is None else number
        if not 0 < number <= len(self._task.units):
            yield _step(depth, f"{atom} does not hold: there is no utterance {number}")
            return
        traces = [] if atom in self._told or depth >= 2 * _FAILED_LEVELS else self._evidence.traces(atom, number)
        self._told.add(atom)
        yield from self._absence(atom, number, depth)
        # Most can be learnt from the user's rules, and else from those that are meant for this very atom.
        merits = {
            rule: (rule.own, not found.stop, _likeness(atom, found.head), found.progress) for rule, found in traces
        }
        best = max(merits.values(), default=None)
        for rule, found in sorted(traces, key=lambda pair: merits[pair[0]], reverse=True):
            if (closer := rule.own or merits[rule] == best) or not depth:
                yield self._stop(atom, rule, found, number, depth + 1)
            if closer and found.stop:
                yield from self._obstacles(found, number, depth + 2)

    def _absence(self, atom: Function, number: int, depth: int) -> _Steps:
        clocks = self._task.program.clocks.get(atom.signature, ())
        alike = Function(atom.name, tuple(t if i in clocks else ANONYMOUS for i, t in enumerate(atom.arguments)))
        others = sorted(self._evidence.matching(alike, number), key=lambda other: -_likeness(atom, other))
        instead = f"; there {'is' if len(others) == 1 else 'are'} {_listed(others)}" if others else ""
        if source := left_by(atom):
            forgotten = source.signature == REMEMBER and next(
                self._evidence.memories(FORGET(*source.arguments), number), None
            )
            if forgotten and any(self._evidence.memories(source, number)):
                yield _step(depth, f"{atom} does not hold, as it was forgotten")
                yield from self.prove(forgotten, self._evidence.utterance_of(forgotten) or number, depth + 1)
            else:
                yield _step(depth, f"{atom} does not hold, as no {source} left it in the memory")
        elif atom.signature in TABLE and TABLE[atom.signature].given:
            place = self._outline_of(atom) or self._task.units[number - 1].line.place
            yield _step(depth, f"({self._label(number)}) has no {atom}{instead}", place)
        else:
            yield _step(depth, f"{self._denial(atom, number)}{instead}")

    def _denial(self, atom: Function, number: int) -> str:
        if self._evidence.traces(atom, number):
            return f"{atom} does not hold"
        return f"{atom} does not hold, as no rule has such a head"

    def _stop(self, atom: Function, rule: Rule, found: Trace, number: int, depth: int) -> DerivationStep:
        if found.stop is None:
            command = _explaining(instance(found.head, found.values[0]), self._task)
            hint = f" `{command}` says why." if command else ""
            return _step(depth, f"This rule could choose it, but the reading does not.{hint}", rule.place)
        # What the question itself fixes goes without saying.
        plain = set(found.asked).difference(variables(found.stop.text))
        rows = (", ".join(f"{n} = {v}" for n, v in named(values).items() if n not in plain) for values in found.values)
        ways = list(filter(None, dict.fromkeys(rows)))
        text = f"Stops at {found.stop}{', with ' if ways else ''}{_listed(ways, joint='; or ')}"
        return _step(depth, text, rule.place)

    def _inside(self, condition: str, number: int) -> str:
        """What an aggregate comes to, or where a conditional literal fails, as the end of a sentence."""
        ask = partial(self._evidence.ask, number)
        if found := tally(condition, ask):
            return f", where the {found.noun} is {found.value}, of {_listed(found.members, _MANY) or 'nothing'}"
        failing = exceptions(condition, ask)
        return f", which fails at {_listed(failing, joint='; and ')}" if failing else ""

    def _obstacles(self, found: Trace, number: int, depth: int) -> _Steps:
        """Why the condition at which a rule stops is not met."""
        assert found.stop
        for condition in list(dict.fromkeys(map(found.stop.spelt, found.values)))[:_FEW]:
            if inside := self._inside(condition, number):
                yield _step(depth, f"{condition}{inside}")
        for wanted in list(dict.fromkeys(filter(None, map(found.stop.instance, found.values))))[:_FEW]:
            if found.stop.positive:
                yield from self.refute(wanted, number, depth)
            else:
                own = self._evidence.utterance_of(wanted) or number
                for obstacle in self._evidence.matching(wanted, own)[:1]:
                    yield from self.prove(obstacle, own, depth, levels=1)

    def _outline_of(self, atom: Function) -> Place | None:
        files = self._task.rules.outline if atom.signature in _OUTLINED else ()
        return next((Place(file.name) for file in files if atom.signature in file.predicates), None)

    def _label(self, number: int) -> str:
        return self._task.units[number - 1].line.label


class _OutlineNarrator(_Narrator):
    """The outline's facts go by lines as well as by utterances, so they are told without either."""

    def _annotation(self, proofs: list[Proof], depth: int) -> _Steps:
        self._told.update(proof.atom for proof in proofs)
        if proofs:
            yield self._of_the_text(f"The text has {_listed((proof.atom for proof in proofs), _MANY)}", depth)

    def _absence(self, atom: Function, number: int, depth: int) -> _Steps:
        if any(atom.signature in file.declarations for file in self._task.rules.outline):
            yield self._of_the_text(f"The text has no {atom}", depth)
        else:
            yield _step(depth, self._denial(atom, number))

    def _of_the_text(self, text: str, depth: int) -> DerivationStep:
        return _step(depth, text, Place(self._task.text.discourse.place.file))


def _explaining(atom: Function, task: Task) -> str | None:
    """The command that sets a referent beside the one that was chosen, however far away it lies."""
    if atom.signature != REFERS:
        return None
    mention, entity = atom.arguments
    for unit in task.units:
        if mention in (opened := {term: one.text for term, one in unit.terms.items() if one.open}):
            word, label = opened[mention], unit.line.label
            name = word if word.isalpha() and [*opened.values()].count(word) == 1 else [*opened].index(mention) + 1
            assumption = f"{label}.{name}={task.groups.name(entity)}"
            return shlex.join(["centering", "explain", "FILE", label, "--assume", assumption])
    return None


def _likeness(one: Function, other: Function) -> int:
    return sum(left == right != ANONYMOUS for left, right in zip(one.arguments, other.arguments, strict=True))


def _listed(items: Iterable[Term], most: int = _FEW, joint: str = ", ") -> str:
    texts = [str(item) for item in items]
    listed = joint.join(texts[:most])
    return f"{listed} and {len(texts) - most} more" if len(texts) > most else listed


def _step(depth: int, text: str, place: Place | None = None) -> DerivationStep:
    return DerivationStep(
        depth, as_written(text), place.file if place else None, (place.line or None) if place else None
    )
