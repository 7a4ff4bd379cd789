"""Every check, under its code. A check is a function that yields a notice for each fault in its subject.

    @check("empty-line", Text)
    def empty_lines(text: Text) -> Iterator[Notice]: ...

It is registered when its module is imported, and the checks on one kind of subject run in that order.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from ..errors import Notice

Subject = TypeVar("Subject")


class Severity(Enum):
    WARNING = "probably not what was meant"
    SPOILS = "sure to spoil a result, so refused where no warning would be seen"
    MISLEADS = "a warning, or the error to report if the rule that it stands in is refused"
    ERROR = "refused"


class Check(NamedTuple):
    subject: type
    severity: Severity
    find: Callable[[Any], Iterable[Notice]]


CHECKS: dict[str, Check] = {}


def check(
    code: str, subject: type[Subject], severity: Severity = Severity.WARNING
) -> Callable[[Callable[[Subject], Iterable[Notice]]], Callable[[Subject], Iterable[Notice]]]:
    def register(find: Callable[[Subject], Iterable[Notice]]) -> Callable[[Subject], Iterable[Notice]]:
        assert code not in CHECKS, f"two checks have the code {code}"
        CHECKS[code] = Check(subject, severity, find)
        return find

    return register


def run_checks(subject: object, *severities: Severity) -> Iterator[Notice]:
    """What the checks of these severities find, or all of them. Each notice comes once, with its code."""
    for code, (kind, severity, find) in list(CHECKS.items()):
        if isinstance(subject, kind) and (not severities or severity in severities):
            yield from (replace(notice, code=code) for notice in dict.fromkeys(find(subject)))
