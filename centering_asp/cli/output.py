"""Results to standard output, and everything else to standard error."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import click

from ..errors import Notice
from ..report.data import as_json
from ..results import Result
from ..theory.theory import Theory

_MOST_WARNINGS = 20


def warn(notices: Sequence[Notice]) -> None:
    for notice in notices[:_MOST_WARNINGS]:
        click.echo(notice, err=True)
    if len(notices) > _MOST_WARNINGS:
        click.echo(f"warning: {len(notices) - _MOST_WARNINGS:,} more warnings are not shown", err=True)


def print_text(render: Callable[..., Iterable[Any]], *arguments: object) -> None:
    from ..report import terminal

    console = terminal.make_console()
    terminal.show(console, render(*arguments, console.width))


def report(results: Iterable[Result], theory: Theory, form: str, layout: str) -> None:
    """Prints one result for each document. `layout` names the function of report.terminal that draws it."""
    done = []
    for number, result in enumerate(results):
        warn(result.warnings)
        if form == "json":
            done.append(result)
            continue
        from ..report import terminal

        click.echo("\n" * bool(number), nl=False)
        print_text(getattr(terminal, layout), result)
    if form == "json":
        click.echo(as_json(theory=theory.name, settings=theory.settings, documents=done))
