"""What the functions of this package share: their arguments, and the heading of their results."""

from collections.abc import Mapping
from typing import Any

from ..discourse import Discourse
from ..errors import InputError, Notice
from ..prepare.task import Task, prepare
from ..solve.search import Search
from ..theory.loading import Theory, as_theory

Assume = Mapping[str, str | None] | None


def task_for(discourse: Discourse, theory: Theory | str, assume: Assume, seconds: float) -> Task:
    return prepare(only_one(discourse), as_theory(theory), assume or {}, seconds)


def only_one(discourse: Discourse) -> Discourse:
    if not isinstance(discourse, Discourse):
        raise TypeError("expected one Discourse; read() and parse() return a tuple of them")
    return discourse


def positive(limit: int) -> int:
    if limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    return limit


def positive_if_any(limit: int | None) -> int | None:
    return None if limit is None else positive(limit)


def heading(task: Task, search: Search, proven: bool, *warnings: Notice) -> dict[str, Any]:
    discourse = task.text.discourse
    about = {"id": discourse.id, "title": discourse.title, "theory": task.rules.name}
    return about | {"warnings": (*task.warnings, *warnings), "proven": proven, "search": search}
