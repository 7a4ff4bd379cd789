"""A short discourse as one program: for --search global, and for export."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .. import limits
from ..asp.dependencies import show
from ..asp.rule import Rule
from ..asp.rule_file import RuleFile
from ..asp.solver import Budget, Solver
from ..asp.terms import Function, Signature, spell
from ..errors import LimitError, Place
from ..prepare.facts import as_text, current_facts, declared_facts, ordinal_facts
from ..theory.own_names import as_written
from ..theory.predicates import (
    BREACH,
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
from .task import Task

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
        "%     clingo --opt-strategy=usc,oll,stratify THIS_FILE",
        *(f"%%%% {file.name}\n\n{_file_text(task, file, kept)}" for file in files),
        *(["\n".join(["%%%% from solving/ties.lp\n", *(rule.text for rule in ties)])] if ties else []),
        f"%%%% the discourse\n\n{facts_text(task)}{_current(task, rules)}",
        "\n".join(map(_shown, dict.fromkeys([*_EXPORTED, *sorted(task.program.shown)]))),
    ]
    return "\n\n".join(part.strip() for part in parts) + "\n"


def _shown(signature: Signature) -> str:
    name, arity = signature
    if as_written(name) == name:
        return f"#show {spell(signature)}."
    found = Function(name, tuple(f"X{number}" for number in range(arity)))
    return f"#show {as_written(str(found))} : {found}."


def check_whole_size(utterances: int, place: Place) -> None:
    if utterances > limits.WHOLE_UTTERANCES:
        message = f"{utterances:,} utterances are over the limit of {limits.WHOLE_UTTERANCES} for one whole program"
        raise LimitError(message, place, "Use a shorter discourse. export --facts takes long ones.")


def _whole_rules(task: Task, solving: str) -> tuple[list[RuleFile], list[Rule]]:
    check_whole_size(len(task.units), task.text.discourse.place)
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
        if any(rule not in kept or _is_rewritten(task, rule) for rule in rules):
            changes[span] = " ".join(str(task.program.guarded(rule)) for rule in rules if rule in kept)
    lines = list(file.lines)
    for ((first, start), (last, stop)), text in sorted(changes.items(), reverse=True):
        changed = lines[first - 1][: start - 1] + text + lines[last - 1][stop - 1 :]
        lines[first - 1 : last] = [changed] if changed.strip() else []
    return "\n".join(lines).strip()


def _is_rewritten(task: Task, rule: Rule) -> bool:
    return task.program.guarded(rule) is not rule.node or as_written(rule.text) != rule.text


def whole_solver(task: Task, budget: Budget) -> Solver:
    """Its optimum has the lowest totals. Its answers hold the chosen atoms, the breaches and the costs."""
    files, rules = _whole_rules(task, "global")
    statements = [
        *(constant for file in files for constant in file.constants),
        *(task.program.guarded(rule) for rule in rules if rule.derives != {MESSAGE_HERE}),
        *(rule.node for rule in task.program.ties),
        *show([*task.program.chosen, BREACH, COST, PRIORITY]),
    ]
    facts, blame = f"{facts_text(task)}{_current(task, rules)}", task.program.suspects.blame
    # The budget bounds the grounding, so the watchdog is needed only for a rule that runs away.
    seconds = task.seconds if blame.runaway else max(task.seconds, limits.SECONDS)
    return Solver(
        statements, facts, "the whole discourse", task.text.discourse.place, seconds, blame=blame, budget=budget
    )
