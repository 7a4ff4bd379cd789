"""Runs the checks on rules. Each module that is imported here registers those on its topic."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ..asp.rule import Rule
from ..errors import InputError, Notice, Place
from ..theory.own_names import as_written
from . import includes, overflow, predicates, preferences, production, punctuation, searches, values, variables  # noqa: F401
from .registry import Severity, run_checks
from .subjects import Rules


def refuse_errors(rules: Rules, *further: Severity) -> None:
    """Raises the first error, or else the first notice of a `further` severity."""
    for severity in (Severity.ERROR, *further):
        for notice in run_checks(rules, severity):
            raise InputError(as_written(notice.message), notice.place, as_written(notice.hint))


def lint(rules: Rules) -> tuple[Notice, ...]:
    """Every warning."""
    found = run_checks(rules, Severity.WARNING, Severity.SPOILS, Severity.MISLEADS)
    return tuple(replace(one, message=as_written(one.message), hint=as_written(one.hint)) for one in found)


@contextmanager
def naming_causes(rules: Rules) -> Iterator[None]:
    """Some slips make a rule unsafe or not local, and the error for that would send its author astray."""
    try:
        yield
    except InputError as error:
        refused = [rule for rule in rules.every if _stands_at(rule, error.place)]
        for slip in run_checks(rules, Severity.MISLEADS) if refused else ():
            if _stands_at(refused[0], slip.place):
                raise InputError(slip.message, slip.place, slip.hint) from None
            # A bundled rule is sound until something takes a name that it depends on.
            if slip.code == predicates.TAKEN_NAME and not refused[0].own:
                hint = f"{slip.hint}\nAs it is, the rule at {error.place} is refused: {error.message}."
                raise InputError(slip.message, slip.place, hint) from None
        raise InputError(as_written(error.message), error.place, error.hint) from None


def _stands_at(rule: Rule, place: Place | None) -> bool:
    return place is not None and place.file == rule.place.file and rule.place.line <= place.line <= rule.end[0]
