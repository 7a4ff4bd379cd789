"""Errors and warnings as the page words them."""

from ..errors import CenteringError, Notice

Problem = Notice | CenteringError


def severity(problem: Problem) -> str:
    return "warning" if isinstance(problem, Notice) else "error"


def advice(problem: Problem) -> str:
    """The hint, without what only the command line can do."""
    return "\n".join(line for line in problem.hint.splitlines() if "--time-limit" not in line)
