"""The zip that holds the user's rule files, and one more theory that makes the page's choices."""

import io
import re
import zipfile

from ..errors import InputError
from ..files import clean_text
from ..theory.archives import read_archive, top_of
from ..theory.library import CHOICES
from ..theory.settings import normalise
from .rule_folder import as_folder
from .workspace import Rules

_FOLDER = "my-rules"
_HEADING = "% The theory as it stood in the workbench."
_INCLUDE = re.compile(r'#include "(.+)"\.')
_SETTING = re.compile(r'setting\((\w+|"[^"]+"), (\w+|"[^"]+")\)\.')
_CONSTANT = re.compile(r"[a-z][a-z0-9_]*|\d+")


def pack(rules: Rules) -> bytes:
    archive, texts, spellings = io.BytesIO(), as_folder(rules) | {CHOICES: _write_choices(rules)}, dict[str, str]()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        for name, text in texts.items():
            if (other := spellings.setdefault(name.lower(), name)) != name:
                message = f"{name} would overwrite {other} on a disk that ignores case"
                raise InputError(message, hint="Give one of them another name.")
            files.writestr(f"{_FOLDER}/{name}", text.encode(errors="replace"))
    return archive.getvalue()


def unpack(data: bytes, name: str) -> dict[str, str]:
    """The discourses in a zip, and its rule files, named from the folder that holds them all."""
    texts = read_archive(io.BytesIO(data), name, (".lp", ".toml", ".ctr"))
    discourses = {path.name: text for path, text in texts.items() if path.suffix == ".ctr"}
    rule_files = [path for path in texts if path.suffix in (".lp", ".toml", ".json")]
    if not rule_files:
        return discourses
    top = top_of(rule_files).as_posix()
    top = top if all(path.is_relative_to(top) for path in rule_files) else "."
    return discourses | {str(path.relative_to(top)): clean_text(texts[path], str(path)) for path in rule_files}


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
