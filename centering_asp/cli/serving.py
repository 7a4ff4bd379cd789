"""The command that starts the workbench."""

from importlib.util import find_spec

import click

from ..errors import missing_extra
from ..web.opening import open_arguments
from . import options
from .theories import adjustments


@click.command()
@click.argument("file", required=False)
@click.option("--theory", metavar="NAME|FILE", help="Start with this theory. See `centering rules list`.")
@adjustments
@options.language
@click.option("--port", type=click.IntRange(0, 65535), default=8737, show_default=True, help="0 takes any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(
    file: str | None,
    theory: str | None,
    settings: dict[str, str],
    rules: tuple[str, ...],
    language: str | None,
    port: int,
    no_browser: bool,
) -> None:
    """Edit a discourse and the rules in a browser, and watch the analysis change.

    No file is ever written to. The browser keeps your edits, and the page offers downloads.
    """
    if find_spec("nicegui") is None:
        raise missing_extra("the workbench", "web")
    from ..web.server import serve as run

    run(
        open_arguments(file, theory, rules, settings, language),
        port,
        not no_browser,
        lambda address: click.echo(f"The workbench is at {address} (Ctrl-C ends it)", err=True),
    )
