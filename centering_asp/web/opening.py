"""Reads users' files for the page: those picked with Open, and those named to `serve`."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from .. import limits
from ..discourse import Discourse
from ..errors import InputError, LimitError, Place
from ..files import RULES, clean_discourse, clean_text, decode, read_text
from ..formats.dsl_writer import write_dsl
from ..formats.languages import language_code
from ..formats.sources import CONLLU_SUFFIXES, find_sources, parse_text
from ..theory.archives import top_of
from ..theory.includes import find_theory, folders_of
from ..theory.library import CHOICES, ORIGINALS
from ..theory.rule_set import RuleSet, UserFiles, edits_folder
from ..theory.settings import normalise
from .archive import read_choices, unpack
from .rule_folder import checked_name, stock_rules, user_files
from .workspace import OWN_RULES, Rules

_NAMED_FILE = re.compile(r'"([^"\n]+\.lp)"')
_INCLUDE = re.compile(r'^[^%\n]*#include\s*"([^"\n]+)"', re.MULTILINE)
_LANGUAGE_LINE = re.compile(r"^ *@language .*\n?", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Opening:
    """Texts for the page to take in, and choices for it to make. None leaves a choice as it is.

    `whole` says that the `files` replace all of the page's edits, and its added files. `exercises` names the
    discourses that open as a blank table, for the reader to fill in.
    """

    discourses: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    whole: bool = False
    theory: str | None = None
    added: tuple[str, ...] = ()
    settings: dict[str, str] | None = None
    originals: dict[str, str] = field(default_factory=dict)
    exercises: tuple[str, ...] = ()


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
        name = checked_name(f"my-{name}" if name in (CHOICES, *_INCLUDE.findall(text)) or _has_twin(name) else name)
        return Opening(files={name: text}, theory=name, settings={})
    name = _as_added(name)
    return Opening(files={name: text}, added=(name,))


def _is_theory(text: str) -> bool:
    bundled = stock_rules().keys() - {OWN_RULES}
    return any(name in bundled and name.rpartition("/")[0] in ("", "core") for name in _INCLUDE.findall(text))


def _has_twin(name: str) -> bool:
    """A disk that ignores case could not hold LRC.lp beside lrc.lp."""
    return name not in stock_rules() and name.lower() in (CHOICES, *stock_rules())


def _as_added(name: str) -> str:
    """An added file takes no bundled file's place."""
    is_taken = name == CHOICES or name in stock_rules().keys() - {OWN_RULES} or _has_twin(name)
    return checked_name(f"added/{name}" if is_taken else name)


def _open_folder(texts: Mapping[str, str], name: str) -> Opening:
    if not texts:
        raise InputError("the zip has no .lp or .ctr file", Place(name))
    discourses = {file[:-4]: clean_discourse(text, file) for file, text in texts.items() if file.endswith(".ctr")}
    files = {file: text for file, text in texts.items() if not file.endswith(".ctr")}
    if not files:
        return Opening(discourses)
    rule_set = RuleSet(user_files(files), [Path()])
    owned = {name: text for name, text in files.items() if name in rule_set.edits or name not in rule_set}
    owned = {
        name: text for name, text in owned.items() if not name.endswith(ORIGINALS) and text != stock_rules().get(name)
    }
    originals = {name: edit.original for name, edit in rule_set.edits.items()}
    rules = Rules(files={checked_name(name): text for name, text in owned.items()}, originals=originals)
    rules = _as_downloaded(rules) if CHOICES in files else rules
    return Opening(discourses, rules.files, True, rules.theory, rules.added, rules.settings, originals)


def _as_downloaded(rules: Rules) -> Rules:
    """The file of choices goes back into the pickers. If it has been edited, it is a theory of the user's own."""
    files = {name: text for name, text in rules.files.items() if name != CHOICES}
    if chosen := read_choices(rules.files[CHOICES]):
        return replace(chosen, files=files, originals=rules.originals)
    own = next(name for count in range(1, len(files) + 2) if (name := "my-" * count + CHOICES) not in files)
    return Rules(own, files | {own: rules.files[CHOICES]}, (), originals=rules.originals)


def open_arguments(
    file: str | None,
    theory: str | None,
    rules: Sequence[str],
    settings: Mapping[str, str],
    language: str | None = None,
    edits: str | None = None,
) -> Opening:
    """Files come as they are, mistakes and all, since the page is the place to mend them."""
    discourses = {} if file is None else {Path(file).stem.strip("-") or "stdin": _as_dsl(file, language)}
    if theory is None and edits is None and not rules and not settings:
        return Opening(discourses)
    start = _read_theory(find_theory(theory, UserFiles())) if theory else Rules()
    edited = _on_the_page([], [edits_folder(edits)])[1] if edits else Rules()
    files, added = edited.files | start.files, list(start.added)
    for extra in map(Path, rules):
        (first,), found = _on_the_page([extra], [])
        clashes = any(_as_added(name) != name or files.get(name, text) != text for name, text in found.files.items())
        folder = f"added-{len(added)}/" if clashes else ""
        files |= {folder + name: text for name, text in found.files.items()}
        added.append(folder + first)
    chosen = start.settings | {normalise(name): normalise(value) for name, value in settings.items()}
    return Opening(discourses, files, False, start.theory, tuple(added), chosen, edited.originals | start.originals)


def _read_theory(path: Path) -> Rules:
    if path.parent == RULES:
        return Rules(path.name)
    folders = [top_of([path.absolute()])]
    with suppress(InputError):
        folders = folders_of(path, UserFiles())
    (name,), rules = _on_the_page([path], folders)
    if name == CHOICES:
        return _as_downloaded(rules)
    if "/" in name:
        # The page's theories stand at the top of the rule set.
        top = f"my-{PurePath(name).name}"
        return replace(rules, theory=top, files=rules.files | {top: f'#include "{name}".\n'})
    return replace(rules, theory=name)


def _on_the_page(named: Sequence[Path], folders: Sequence[Path]) -> tuple[list[str], Rules]:
    """Some files, the edits in some folders, and whatever those may load, named from their common folder."""
    disk = UserFiles()
    rule_set, named = RuleSet(disk, folders), [disk.identity(path.parent) / path.name for path in named]
    rule_set.require_readable()
    edits = {disk.identity(edit.path.parent) / edit.path.name: edit for edit in rule_set.edits.values()}
    lexicons = (disk.identity(path) for folder in rule_set.folders for path in folder.glob("lexicon/*.toml"))
    paths = list(dict.fromkeys([*named, *edits, *(path for path in lexicons if not rule_set.name_of(path))]))
    texts = {}
    for path in paths:  # it grows
        name = rule_set.name_of(path)
        # A file that is not edited still has to show that its folder is a copy.
        texts[path] = stock_rules()[name] if name and path not in edits else disk[path]
        others = (Path(os.path.normpath(path.parent / target)) for target in _NAMED_FILE.findall(texts[path]))
        paths += (
            []
            if name and path not in edits
            else [one for one in dict.fromkeys(others) if one in disk and one not in paths]
        )
    base = os.path.commonpath([*(path.parent for path in paths), *map(disk.identity, folders)])
    names = {path: checked_name(path.relative_to(base).with_suffix(path.suffix or ".lp").as_posix()) for path in paths}
    files = {names[path]: text for path, text in texts.items() if stock_rules().get(names[path]) != text}
    originals = {names[path]: edit.original for path, edit in edits.items()}
    return [names[path] for path in named], Rules(files=files, originals=originals)


def _as_dsl(file: str, language: str | None) -> str:
    if Path(file).suffix.lower() in CONLLU_SUFFIXES:
        return _converted(next(find_sources(file, language=language)).load())
    text = clean_discourse(read_text(file, limits.FILE_BYTES), file)
    return f"@language {language_code(language)}\n{_LANGUAGE_LINE.sub('', text)}" if language else text


def _converted(discourse: Discourse) -> str:
    """What the corpus lacks is said in comments, where the user of the page will see it."""
    return write_dsl(discourse, [" ".join(f"Warning: {notice.message}.".split()) for notice in discourse.warnings])
