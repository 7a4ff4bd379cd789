"""Sorts marks by the student whose work they are."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..formats.names import DistinctNames
from ..theory.library import bundled_theories
from .folders import FEEDBACK_SUFFIX
from .marks import Mark


def judges_theories(marks: Sequence[Mark]) -> bool:
    """Whether the theories were handed in, and not the files. Several tables under one theory are tables."""
    own = {mark.theory for mark in marks} - {info.name for info in bundled_theories()}
    return len(own) > 1 or len(own) == len({mark.file for mark in marks}) == 1


def by_student(marks: Sequence[Mark], on_theories: bool) -> dict[str, list[Mark]]:
    """Under the name of a file for each. It has as much of the submission's path as tells it from the others."""
    grouped = defaultdict[Path, list[Mark]](list)
    for mark in marks:
        grouped[Path(os.path.abspath(mark.theory if on_theories else mark.file))].append(mark)  # noqa: PTH100
    top, names, files = os.path.commonpath([path.parent for path in grouped]), DistinctNames("-"), {}
    for path, own in grouped.items():
        name = "-".join(path.relative_to(top).with_suffix("").parts).strip("<>")
        # A disk may ignore case.
        number = names.claim(name.lower()).removeprefix(name.lower())
        files[f"{name}{number}{FEEDBACK_SUFFIX}"] = own
    return files
