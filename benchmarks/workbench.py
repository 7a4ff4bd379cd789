"""The solve behind the workbench's page after an edit, as a ratio within one run: python benchmarks/workbench.py"""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace

from discourses import long_discourse
from measure import check, floor

from centering_asp.runner import Worker
from centering_asp.web.view import View, make_view
from centering_asp.web.workspace import OWN_RULES, Rules, Workspace

EDITS = 11
START = Workspace("story", long_discourse(10))


def with_new_text(workspace: Workspace, number: int) -> Workspace:
    return replace(workspace, text=long_discourse(10, seed=number))


def with_new_rule(workspace: Workspace, number: int) -> Workspace:
    return replace(workspace, rules=Rules(files={OWN_RULES: f"transition_rank(rough_shift, {number}).\n"}))


def main(worker: Worker) -> bool:
    def solve(workspace: Workspace) -> float:
        start = time.perf_counter()
        if not isinstance(result := worker.run(make_view, workspace), View) or not result.html:
            sys.exit(str(result))
        return time.perf_counter() - start

    def after(edit: Callable[[Workspace, int], Workspace], workspace: Workspace) -> float:
        """The page is open already. No two edits are alike, so no answer is a remembered one."""
        solve(workspace)
        return statistics.median(solve(edit(workspace, number)) for number in range(1, EDITS + 1))

    f, busy = floor(), replace(with_new_rule(START, 0), selected="10")
    return all(
        [
            check("10 utterances, an edit of the discourse", after(with_new_text, START) / f, "F", 2),
            check("the same, with edited rules and candidates shown", after(with_new_text, busy) / f, "F"),
            check("10 utterances, an edit of a rule", after(with_new_rule, START) / f, "F"),
        ]
    )


if __name__ == "__main__":
    sys.exit(0 if main(Worker()) else 1)
