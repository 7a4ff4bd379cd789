"""Groups of commands, whose help has each summary whole."""

import inspect
from collections.abc import Iterable, Mapping
from importlib import import_module

import click

from ..errors import suggest
from ..files import is_file

# By job, each command with its module. That is imported only when the command runs.
_JOBS = {
    "Analyse a discourse": {
        "analyze": "analysis",
        "explain": "questions",
        "readings": "questions",
        "query": "questions",
        "compare": "analysis",
        "forms": "forms",
        "examples": "converting",
    },
    "Work on the rules": {"rules": "rules", "why": "questions", "export": "analysis"},
    "Teach": {"serve": "teaching", "site": "site", "check": "teaching"},
    "Study a corpus": {
        "evaluate": "corpora",
        "stats": "corpora",
        "fit": "corpora",
        "grid": "coherence",
        "coherence": "coherence",
    },
    "Make a discourse from other text": {"annotate": "converting", "convert": "converting"},
}
_COMMANDS = {name: module for commands in _JOBS.values() for name, module in commands.items()}


class Group(click.Group):
    """click's own would cut a summary to one line."""

    def sections(self, ctx: click.Context) -> Mapping[str, Iterable[str]]:
        return {"Commands": self.list_commands(ctx)}

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, self.list_commands(ctx)))
        for heading, names in self.sections(ctx).items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(widest), _summary(self.get_command(ctx, name))) for name in names])


def _summary(command: click.Command | None) -> str:
    return inspect.cleandoc(command.help or "").partition("\n\n")[0] if command else ""


class AllCommands(Group):
    def sections(self, ctx: click.Context) -> Mapping[str, Iterable[str]]:
        return _JOBS

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = "analyze" if cmd_name == "analyse" else cmd_name
        if name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__package__}.{_COMMANDS[name]}"), name)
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
