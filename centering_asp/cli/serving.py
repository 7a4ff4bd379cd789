"""The command that starts the workbench."""

import re
from importlib.util import find_spec
from pathlib import Path

import click

from .. import limits
from ..errors import missing_extra
from ..files import EXAMPLES, clean_discourse, read_text
from ..readers.languages import language_code
from ..readers.sources import CONLLU_SUFFIXES, find_sources
from ..report.dsl_writer import write_dsl
from ..web.workspace import Workspace
from . import options
from .output import warn

_FIRST_EXAMPLE = "bakery"
_LANGUAGE_LINE = re.compile(r"^ *@language .*\n?", re.MULTILINE | re.IGNORECASE)


@click.command()
@click.argument("file", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8737, show_default=True, help="0 takes any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.language
def serve(file: str | None, language: str | None, port: int, no_browser: bool) -> None:
    """Edit a discourse and the rules in a browser, and watch the analysis change.

    FILE itself is never written to. The page offers downloads.
    """
    if find_spec("nicegui") is None:
        raise missing_extra("the workbench", "web")
    from ..web.server import serve as run

    drafts = {path.stem: path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.ctr"))}
    name = _FIRST_EXAMPLE
    if file is not None:
        name = Path(file).stem.strip("-") or "stdin"
        drafts = {name: _as_dsl(file, language)} | {other: text for other, text in drafts.items() if other != name}
    run(
        Workspace(name, drafts),
        port,
        not no_browser,
        lambda address: click.echo(f"The workbench is at {address} (Ctrl-C ends it)", err=True),
    )


def _as_dsl(file: str, language: str | None) -> str:
    """A .ctr file as it is, mistakes and all, or the first document of a corpus."""
    if Path(file).suffix.lower() in CONLLU_SUFFIXES:
        discourse = next(find_sources(file, language=language)).load()
        warn(discourse.warnings)
        return write_dsl(discourse)
    text = clean_discourse(read_text(file, limits.FILE_BYTES), file)
    return f"@language {language_code(language)}\n{_LANGUAGE_LINE.sub('', text)}" if language else text
