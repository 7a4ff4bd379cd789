"""Reads users' files for the page: those picked with Open, and those named to `serve`."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from .. import limits
from ..discourse import Discourse
from ..errors import InputError, LimitError, Place
from ..files import RULES, clean_discourse, clean_text, decode, is_file, read_rule_text, read_text
from ..formats.dsl_writer import write_dsl
from ..formats.languages import language_code
from ..formats.sources import CONLLU_SUFFIXES, find_sources, parse_text
from ..theory.library import find_theory
from ..theory.settings import normalise
from .archive import CHOICES, read_choices, unpack
from .rule_folder import checked_name, stock_rules
from .workspace import OWN_RULES, Rules

_NAMED_FILE = re.compile(r'"([^"\n]+\.lp)"')
_INCLUDE = re.compile(r'^[^%\n]*#include\s*"([^"\n]+)"', re.MULTILINE)
_LANGUAGE_LINE = re.compile(r"^ *@language .*\n?", re.MULTILINE | re.IGNORECASE)
# This file marks a copy of the whole rule set.
_INPUT = "core/input.lp"
# What a theory takes from its folder without naming it.
_IMPLIED = ("lexicon/*.toml", "outline/*.lp", "solving/*.lp", "grid/*.lp")


@dataclass(frozen=True)
class Opening:
    """Texts for the page to take in, and choices for it to make. None leaves a choice as it is.

    `whole` says that the `files` replace all of the page's edits, and its added files.
    """

    discourses: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    whole: bool = False
    theory: str | None = None
    added: tuple[str, ...] = ()
    settings: dict[str, str] | None = None


def open_upload(name: str, data: bytes) -> Opening:
    path = PurePath(name)
    suffix = path.suffix.lower()
    most = limits.RULE_FILE_BYTES if suffix in (".lp", ".toml") else limits.FILE_BYTES
    if len(data) > most:
        raise LimitError(f"the file is over the limit of {most:,} bytes", Place(name), "Split it.")
    if suffix == ".zip":
        return _open_folder(unpack(data, name), name)
    if suffix in (".lp", ".toml"):
        return _open_rule_file(path.stem + suffix, clean_text(decode(data, name), name))
    if suffix in CONLLU_SUFFIXES:
        return Opening({path.stem: _converted(parse_text(decode(data, name), name)[0])})
    if suffix in (".ctr", ".txt"):
        return Opening({path.stem.removesuffix(".ctr"): clean_discourse(decode(data, name), name)})
    raise InputError("the workbench cannot open this kind of file", Place(name), "Open a .ctr, .lp, .conllu or .zip.")


def _open_rule_file(name: str, text: str) -> Opening:
    """A browser does not say which folder a file is from, so an edited bundled one is known by its first line."""
    if name.endswith(".toml"):
        return Opening(files={checked_name(f"lexicon/{name}"): text})
    for original, stock in stock_rules().items():
        if "/" in original and original.endswith(f"/{name}") and text.partition("\n")[0] == stock.partition("\n")[0]:
            return Opening(files={original: text})
    if name != OWN_RULES and _is_theory(text):
        # A theory cannot include the bundled one whose place it takes.
        name = checked_name(f"my-{name}" if name in (CHOICES, *_INCLUDE.findall(text)) else name)
        return Opening(files={name: text}, theory=name, settings={})
    name = _as_added(name)
    return Opening(files={name: text}, added=(name,))


def _is_theory(text: str) -> bool:
    bundled = stock_rules().keys() - {OWN_RULES}
    return any(name in bundled and name.rpartition("/")[0] in ("", "core") for name in _INCLUDE.findall(text))


def _as_added(name: str) -> str:
    """An added file takes no bundled file's place."""
    return checked_name(f"added/{name}" if name == CHOICES or name in stock_rules().keys() - {OWN_RULES} else name)


def _open_folder(texts: Mapping[str, str], name: str) -> Opening:
    if not texts:
        raise InputError("the zip has no .lp or .ctr file", Place(name))
    discourses = {file[:-4]: clean_discourse(text, file) for file, text in texts.items() if file.endswith(".ctr")}
    files = {file: text for file, text in texts.items() if not file.endswith(".ctr")}
    if not files:
        return Opening(discourses)
    rules = _as_downloaded(files) if CHOICES in files else Rules(files=files)
    return Opening(discourses, rules.files, True, rules.theory, rules.added, rules.settings)


def _as_downloaded(texts: Mapping[str, str]) -> Rules:
    """The file of choices goes back into the pickers. If it has been edited, it is a theory of the user's own."""
    files = {name: text for name, text in texts.items() if name != CHOICES}
    if rules := read_choices(texts[CHOICES]):
        return replace(rules, files=files)
    own = next(name for count in range(1, len(texts) + 1) if (name := "my-" * count + CHOICES) not in files)
    return Rules(own, files | {own: texts[CHOICES]}, added=())


def open_arguments(
    file: str | None, theory: str | None, rules: Sequence[str], settings: Mapping[str, str], language: str | None = None
) -> Opening:
    """Files come as they are, mistakes and all, since the page is the place to mend them."""
    discourses = {} if file is None else {Path(file).stem.strip("-") or "stdin": _as_dsl(file, language)}
    if theory is None and not rules and not settings:
        return Opening(discourses)
    start = _read_theory(find_theory(theory, {})) if theory else Rules()
    files, added = dict(start.files), list(start.added)
    for extra in map(Path, rules):
        first, texts = _with_what_it_reads(extra)
        clashes = any(_as_added(name) != name or files.get(name, text) != text for name, text in texts.items())
        folder = f"added-{len(added)}/" * clashes
        files |= {folder + name: text for name, text in texts.items()}
        added.append(folder + first)
    chosen = start.settings | {normalise(name): normalise(value) for name, value in settings.items()}
    return Opening(discourses, files, False, start.theory, tuple(added), chosen)


def _read_theory(path: Path) -> Rules:
    if path.parent == RULES:
        return Rules(path.name)
    name, files = _with_what_it_reads(path, _IMPLIED)
    files = _with_copy_in_force(files)
    if name == CHOICES:
        return _as_downloaded(files)
    if "/" in name:
        # The page's theories stand at the top of the rule set.
        return Rules(top := f"my-{PurePath(name).name}", files | {top: f'#include "{name}".\n'})
    return Rules(name, files)


def _with_copy_in_force(texts: Mapping[str, str]) -> dict[str, str]:
    """A theory gets the implied files of a copy that it includes. On the page, the bundled ones would come first."""
    files = dict(texts)
    for copy in (name.removesuffix(_INPUT) for name in texts if name.endswith(f"/{_INPUT}")):
        for name in texts:
            top = name.removeprefix(copy)
            if top != name and top not in files and top.count("/") == 1 and any(map(PurePath(top).match, _IMPLIED)):
                files[top] = files.pop(name) if top.endswith(".toml") else f'#include "../{name}".\n'
    return files


def _as_dsl(file: str, language: str | None) -> str:
    if Path(file).suffix.lower() in CONLLU_SUFFIXES:
        return _converted(next(find_sources(file, language=language)).load())
    text = clean_discourse(read_text(file, limits.FILE_BYTES), file)
    return f"@language {language_code(language)}\n{_LANGUAGE_LINE.sub('', text)}" if language else text


def _converted(discourse: Discourse) -> str:
    """What the corpus lacks is said in comments, where the user of the page will see it."""
    return write_dsl(discourse, [" ".join(f"Warning: {notice.message}.".split()) for notice in discourse.warnings])


def _with_what_it_reads(first: Path, implied: Sequence[str] = ()) -> tuple[str, dict[str, str]]:
    """A rule file's name, and its text with those of the files that it may load, named from their common folder."""
    texts: dict[Path, str] = {}
    waiting = [*(path for pattern in implied for path in first.parent.glob(pattern)), first]
    while waiting:
        path = waiting.pop()
        if (whole := path.parent.resolve() / path.name) in texts:
            continue
        texts[whole] = read_rule_text(path)
        waiting += filter(is_file, (path.parent / name for name in _NAMED_FILE.findall(texts[whole])))
        if whole.match(_INPUT):
            waiting += filter(is_file, (whole.parent.parent / name for name in stock_rules()))
    base = os.path.commonpath([path.parent for path in texts])
    names = {path: checked_name(path.relative_to(base).with_suffix(path.suffix or ".lp").as_posix()) for path in texts}
    return names[first.parent.resolve() / first.name], {names[path]: text for path, text in texts.items()}
