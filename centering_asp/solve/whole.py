"""A short discourse as one program: for --search global, and for export."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .. import limits
from ..asp.dependencies import show
from ..asp.rule import Rule
from ..asp.rule_file import RuleFile
from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Signature, Term, spell
from ..errors import InputError, LimitError
from ..prepare.facts import as_text, current_facts, declared_facts, ordinal_facts
from ..prepare.task import Task
from ..theory.predicates import (
    CB,
    CF,
    COST,
    CP,
    CURRENT,
    MENTION,
    MESSAGE_HERE,
    PRIORITY,
    REFERS,
    TRANSITION,
    VIOLATION,
)
from ..theory.settings import rules_in_force
from .context import Context
from .step import Choice
from .stepwise import stepwise_readings

_EXPORTED = [CB, CP, CF, REFERS, TRANSITION, VIOLATION]


def facts_text(task: Task) -> str:
    """The facts, a mention a line, under each utterance's text."""
    parts = [as_text([*ordinal_facts(task.units), *declared_facts(task.text), *_group_facts(task)], "\n")]
    for unit in task.units:
        facts = "".join(f"{chr(10) if fact.signature == MENTION else ' '}{fact}." for fact in task.facts(unit))
        parts.append(f"% ({unit.line.label}) {unit.line.text}\n{facts.strip()}")
    return "\n\n".join(filter(None, parts)) + "\n"


def _group_facts(task: Task) -> Iterator[Function]:
    named = (entity for group, members in task.groups.named.items() for entity in (group, *members))
    return task.groups.facts({*named, *filter(None, task.assumptions.values())})


def export_program(task: Task, everywhere: bool) -> str:
    """One program for plain clingo: the rule files as written, but for what loading them changed."""
    files, rules = _whole_rules(task, "global" if everywhere else "in-order")
    kept, ties = set(rules), task.program.ties
    parts = [
        f"% {task.text.discourse.id} under {task.rules.name}. Its best reading is the last answer of:\n"
        "%     clingo --opt-strategy=usc THIS_FILE",
        *(f"%%%% {file.name}\n\n{_file_text(task, file, kept)}" for file in files),
        *(["\n".join(["%%%% from solving/ties.lp\n", *(rule.text for rule in ties)])] if ties else []),
        f"%%%% the discourse\n\n{facts_text(task)}{_current(task, rules)}",
        "\n".join(
            f"#show {spell(signature)}." for signature in dict.fromkeys([*_EXPORTED, *sorted(task.program.shown)])
        ),
    ]
    return "\n\n".join(part.strip() for part in parts) + "\n"


def _whole_rules(task: Task, solving: str) -> tuple[list[RuleFile], list[Rule]]:
    if len(task.units) > limits.WHOLE_UTTERANCES:
        message = (
            f"{len(task.units):,} utterances are over the limit of {limits.WHOLE_UTTERANCES} for one whole program"
        )
        hint = "Use a shorter discourse. The default search, and export --facts, take long ones."
        raise LimitError(message, task.text.discourse.place, hint)
    files = [*task.rules.files, *task.rules.apart(f"solving/{solving}.lp")]
    return files, rules_in_force(files)


def _current(task: Task, rules: Iterable[Rule]) -> str:
    if all(task.program.guarded(rule) is rule.node for rule in rules):
        return ""
    return "\n".join(
        [
            f"% {spell(CURRENT)} keeps rules within the discourse.",
            *(as_text(current_facts(unit), " ") for unit in task.units),
        ]
    )


def _file_text(task: Task, file: RuleFile, kept: set[Rule]) -> str:
    statements: dict[tuple[tuple[int, int], tuple[int, int]], list[Rule]] = defaultdict(list)
    for rule in file.rules:
        statements[(rule.place.line, rule.place.column), rule.end].append(rule)
    changes = {((place.line, place.column), end): "" for place, end in file.directives}
    for span, rules in statements.items():
        if any(rule not in kept or task.program.guarded(rule) is not rule.node for rule in rules):
            changes[span] = " ".join(str(task.program.guarded(rule)) for rule in rules if rule in kept)
    lines = list(file.lines)
    for ((first, start), (last, stop)), text in sorted(changes.items(), reverse=True):
        changed = lines[first - 1][: start - 1] + text + lines[last - 1][stop - 1 :]
        lines[first - 1 : last] = [changed] if changed.strip() else []
    return "\n".join(lines).strip()


def global_readings(task: Task, shown: frozenset[Signature], worse_too: bool = False) -> Iterator[list[Choice]]:
    """Readings by their totals over the whole discourse, best first."""
    files, rules = _whole_rules(task, "global")
    chosen = task.program.chosen
    constants = [constant for file in files for constant in file.constants]
    statements = [
        *constants,
        *(task.program.guarded(rule) for rule in rules if _decides(rule)),
        *(rule.node for rule in task.program.ties),
        *show([*chosen, COST, PRIORITY]),
    ]
    facts = f"{facts_text(task)}{_current(task, rules)}"
    suspects, place = task.program.suspects, task.text.discourse.place
    solver = Solver(statements, facts, "the whole discourse", place, task.seconds, blame=suspects.blame)
    best = solver.best(settle=True)
    if best is None:
        raise _no_reading(task, shown)
    suspects.check_totals(best)
    rivals = solver.in_any_tie(best) if best.proven else best
    answer: Answer | None = best
    while answer and (worse_too or answer.ties_with(best)):
        yield _replay(task, shown, answer, rivals if answer.ties_with(best) else None)
        if not answer.proven:
            return
        solver.forbid(solver.exactly(answer.only(chosen), chosen))
        answer = solver.best(settle=True)


def _decides(rule: Rule) -> bool:
    return not rule.derives or not rule.derives <= {MESSAGE_HERE}


def _replay(task: Task, shown: frozenset[Signature], answer: Answer, rivals: Answer | None) -> list[Choice]:
    """Takes a whole reading through the utterances, so that every result is read from a step."""
    context, atoms = Context(task, shown), answer.only(task.program.chosen)
    open_elsewhere = (
        {_utterance(atom) for atom in set(rivals.only(task.program.chosen)) ^ set(atoms)} if rivals else set()
    )
    for unit in task.units:
        own = [atom for atom in atoms if _utterance(atom) in (unit.number, None)]
        local = replace(context.step(naming=own).exactly(atoms), proven=answer.proven)
        context.take(Choice(local, ambiguous=unit.number in open_elsewhere, preferred=rivals is not None))
    return context.path


def _utterance(term: Term) -> int | None:
    """The utterance that an atom is about: its first number, inside a mention or not."""
    if isinstance(term, Function):
        return next(filter(None, map(_utterance, term.arguments)), None)
    return term if isinstance(term, int) else None


def _no_reading(task: Task, shown: frozenset[Signature]) -> InputError:
    try:
        next(stepwise_readings(task, shown))
    except InputError as error:
        return error
    return InputError("the rules leave no reading of the whole discourse", task.text.discourse.place)
