"""The `centering` command."""

import sys
from importlib import import_module

import click

from ..asp import watchdog
from ..errors import CenteringError, suggest
from ..files import is_file
from . import streams

# Each command's module is imported only when it runs.
_COMMANDS = {
    "analyze": "analysis",
    "readings": "surveying",
    "query": "surveying",
    "explain": "explaining",
    "why": "explaining",
    "export": "analysis",
    "compare": "comparing",
    "convert": "converting",
    "check": "marking",
    "evaluate": "corpora",
    "stats": "corpora",
    "fit": "fitting",
    "grid": "coherence",
    "coherence": "coherence",
    "serve": "serving",
    "annotate": "annotating",
    "rules": "bundled",
    "examples": "bundled",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = "analyze" if cmd_name == "analyse" else cmd_name
        if name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{_COMMANDS[name]}"), name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        # click suggests only among commands that are already imported.
        name = args[0]
        if not ctx.resilient_parsing and not name.startswith("-") and self.get_command(ctx, name) is None:
            listed = f"The commands are: {', '.join(_COMMANDS)}."
            hint = f"Try: centering analyze {name}" if is_file(name) else suggest(name.lower(), _COMMANDS, listed)
            ctx.fail(f"No such command '{name}'. {hint}")
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="centering-asp", prog_name="centering")
def centering() -> None:
    """Centering Theory, from rules that you can edit.

    \b
    Try:  centering examples bakery --output bakery.ctr
          centering analyze bakery.ctr
    """


def main() -> None:
    streams.take_over()
    watchdog.start()
    try:
        centering(prog_name="centering")
    except CenteringError as error:
        click.echo(error, err=True)
        sys.exit(streams.exit_status(error))
