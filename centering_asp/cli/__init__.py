"""The `centering` command. `groups.py` lists its commands."""

import sys

import click

from ..asp import watchdog
from ..errors import CenteringError
from ..files import OPENED
from . import console
from .groups import AllCommands


@click.group(cls=AllCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="centering-asp", prog_name="centering")
def centering() -> None:
    """Centering Theory, from rules that you can edit.

    \b
    Try:  centering examples bakery --output bakery.ctr
          centering analyze bakery.ctr
    """


def main() -> None:
    OPENED.clear()
    console.take_over()
    watchdog.start()
    try:
        centering(prog_name="centering")
    except CenteringError as error:
        click.echo(error, err=True)
        sys.exit(console.exit_status(error))
