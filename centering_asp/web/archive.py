"""The zip that holds a whole rule set, and one more theory that makes the page's choices."""

import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath

from .. import limits
from ..errors import InputError, LimitError, Place
from ..files import clean_text, decode
from ..theory.settings import normalise
from .rule_folder import checked_name, stock_rules, whole_rule_set
from .workspace import Rules

CHOICES = "workbench.lp"
_FOLDER = "my-rules"
_MOST_FILES = 1_000
_HEADING = "% The theory as it stood in the workbench."
_INCLUDE = re.compile(r'#include "(.+)"\.')
_SETTING = re.compile(r'setting\((\w+|"[^"]+"), (\w+|"[^"]+")\)\.')
_CONSTANT = re.compile(r"[a-z][a-z0-9_]*|\d+")


def pack(rules: Rules) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        for name, text in (whole_rule_set(rules) | {CHOICES: _write_choices(rules)}).items():
            files.writestr(f"{_FOLDER}/{name}", text.encode(errors="replace"))
    return archive.getvalue()


def unpack(data: bytes, name: str) -> dict[str, str]:
    """The rule files and discourses in a zip, named from the folder that holds them all."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            paths = {entry: PurePosixPath(entry.filename.replace("\\", "/")) for entry in archive.infolist()}
            paths = {entry: path for entry, path in paths.items() if _is_wanted(path) and not entry.is_dir()}
            if len(paths) > _MOST_FILES or sum(entry.file_size for entry in paths) > limits.FILE_BYTES:
                message = f"the zip is over the limit of {_MOST_FILES:,} files or {limits.FILE_BYTES:,} bytes"
                raise LimitError(message, Place(name))
            texts = {path: decode(archive.read(entry), str(path)) for entry, path in paths.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise InputError("the zip is damaged, or has a password", Place(name), "Download it again.") from None
    rule_files = [path for path in texts if path.suffix != ".ctr"]
    # The rule set's own folders, such as core/, are part of its files' names.
    depth = 0
    while len({path.parts[: depth + 1] for path in rule_files}) == 1 and _is_wrapper(rule_files[0].parts[depth:]):
        depth += 1
    return {path.name: text for path, text in texts.items() if path.suffix == ".ctr"} | {
        checked_name("/".join(path.parts[depth:])): clean_text(texts[path], str(path)) for path in rule_files
    }


def _is_wanted(path: PurePosixPath) -> bool:
    """macOS adds a hidden twin of each file."""
    return path.suffix in (".lp", ".toml", ".ctr") and not path.name.startswith(".")


def _is_wrapper(parts: tuple[str, ...]) -> bool:
    return len(parts) > 1 and not (len(parts) == 2 and any(name.startswith(f"{parts[0]}/") for name in stock_rules()))


def _write_choices(rules: Rules) -> str:
    includes = [f'#include "{name}".' for name in (rules.theory, *rules.added)]
    settings = [f"setting({_term(name)}, {_term(value)})." for name, value in rules.settings.items()]
    return "\n".join([_HEADING, "", *includes, *settings, ""])


def _term(word: str) -> str:
    return constant if _CONSTANT.fullmatch(constant := word.replace("-", "_")) else f'"{word}"'


def read_choices(text: str) -> Rules | None:
    """None if the file says more than the page would have written."""
    if not (included := _INCLUDE.findall(text)):
        return None
    settings = {normalise(name): normalise(value) for name, value in _SETTING.findall(text)}
    rules = Rules(included[0], added=tuple(included[1:]), settings=settings)
    return rules if _write_choices(rules).split() == text.split() else None
