"""Reads users' files for the page: those picked with Open, and those named to `serve`."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from .. import limits
from ..discourse import Discourse
from ..errors import CenteringError, InputError, LimitError, Place
from ..files import RULES, clean_discourse, clean_text, decode, read_text
from ..formats.dsl_writer import write_dsl
from ..formats.inputs import File, Source
from ..formats.languages import language_code
from ..formats.names import DistinctNames
from ..formats.sources import CONLLU_SUFFIXES, find_sources, sources_in
from ..theory.archives import top_of
from ..theory.includes import find_theory, folders_of
from ..theory.library import CHOICES, ORIGINALS, is_module
from ..theory.rule_set import RuleSet, UserFiles, edits_folder
from ..theory.settings import normalise
from .archive import read_choices, unpack
from .placing import as_added, files_named_in, place_files
from .problems import for_the_page
from .rule_folder import checked_name, stock_rules, user_files
from .workspace import Rules

_LANGUAGE_LINE = re.compile(r"^ *@language .*\n?", re.MULTILINE | re.IGNORECASE)
_KINDS = (".ctr", ".lp", ".toml", ".zip", *CONLLU_SUFFIXES)
# The browser has room for about as many documents of a corpus.
_MOST_DOCUMENTS = 100


@dataclass(frozen=True)
class Opening:
    """Texts for the page to take in, and choices for it to make. None leaves a choice as it is.

    `whole` says that the `files` replace all of the page's edits, and its added files. `exercises` names the
    discourses that open as a blank table, for the reader to fill in. `notes` tell the user what became of each file,
    and `refusals` why one could not be read.
    """

    discourses: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    whole: bool = False
    theory: str | None = None
    added: tuple[str, ...] = ()
    settings: dict[str, str] | None = None
    originals: dict[str, str] = field(default_factory=dict)
    exercises: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    refusals: tuple[str, ...] = ()


def open_uploads(uploads: Sequence[tuple[str, bytes]]) -> Opening:
    """Files that were picked together. One that cannot be read keeps no other out."""
    opening, loose = Opening(), dict[str, str]()
    for name, data in uploads:
        try:
            found = _read_upload(name, data)
        except CenteringError as error:
            found = Opening(refusals=(_refusal(error, name),))
        if found.whole:
            opening = _joined(opening, found)
        else:
            opening, loose = _joined(opening, replace(found, files={})), loose | found.files
    return _joined(opening, _placed(loose))


def _refusal(error: CenteringError, name: str) -> str:
    return f"{error.place or name}: {error.message}. {for_the_page(error.hint)}".strip()


def _joined(first: Opening, second: Opening) -> Opening:
    """Where they disagree on the rules, the second counts."""
    names = DistinctNames("-")
    return Opening(
        discourses={names.claim(name): text for one in (first, second) for name, text in one.discourses.items()},
        files=first.files | second.files,
        whole=first.whole or second.whole,
        theory=second.theory or first.theory,
        added=tuple(dict.fromkeys([*first.added, *second.added])),
        settings=first.settings if second.settings is None else second.settings,
        originals={name: text for name, text in first.originals.items() if name not in second.files} | second.originals,
        notes=first.notes + second.notes,
        refusals=first.refusals + second.refusals,
    )


def _read_upload(name: str, data: bytes) -> Opening:
    """Unless they are a `whole` folder, its rule files are yet to be placed."""
    path = PurePath(name)
    if path.suffix.lower() == ".txt" and PurePath(path.stem).suffix.lower() in _KINDS:
        path = PurePath(path.stem)
    suffix = path.suffix.lower()
    most = limits.RULE_FILE_BYTES if suffix in (".lp", ".toml") else limits.FILE_BYTES
    if len(data) > most:
        raise LimitError(f"the file is over the limit of {most:,} bytes", Place(name), "Split it.")
    if suffix == ".zip":
        return _open_folder(unpack(data, name), name)
    if suffix in (".lp", ".toml"):
        return Opening(files={checked_name(path.stem + suffix): clean_text(decode(data, name), name)})
    if suffix in CONLLU_SUFFIXES:
        return _open_corpus(sources_in(File(name, data), None, ()), name)
    if suffix in (".ctr", ".txt"):
        return Opening({path.stem: clean_discourse(decode(data, name), name)})
    raise InputError("the workbench cannot open this kind of file", Place(name), "Open a .ctr, .lp, .conllu or .zip.")


def _open_corpus(sources: Sequence[Source], name: str) -> Opening:
    """Each document becomes a discourse."""
    if len(sources) == 1:
        return Opening({PurePath(name).stem: _converted(sources[0].load())})
    discourses, refusals, names = {}, [], DistinctNames("-")
    for source in sources[:_MOST_DOCUMENTS]:
        try:
            discourses[names.claim(source.id)] = _converted(source.load())
        except CenteringError as error:
            refusals.append(_refusal(error, name))
    if len(sources) > _MOST_DOCUMENTS:
        refusals.append(f"{name}: only the first {_MOST_DOCUMENTS} of its {len(sources):,} documents are read.")
    note = f"{len(discourses)} documents of {name} are in the list of discourses."
    return Opening(discourses, notes=(note,), refusals=tuple(refusals))


def _placed(texts: Mapping[str, str]) -> Opening:
    found = place_files(texts)
    settings: dict[str, str] | None = {} if found.theory else None
    return Opening({}, found.files, False, found.theory, tuple(found.added), settings, notes=tuple(found.notes))


def _open_folder(texts: Mapping[str, str], name: str) -> Opening:
    if not texts:
        raise InputError("the zip has no .lp or .ctr file", Place(name))
    discourses = {file[:-4]: clean_discourse(text, file) for file, text in texts.items() if file.endswith(".ctr")}
    files = {file: text for file, text in texts.items() if not file.endswith(".ctr")}
    if not any(
        file == CHOICES or file.endswith(ORIGINALS) or (is_module(file) and file in stock_rules()) for file in files
    ):
        return Opening(discourses, {checked_name(file): text for file, text in files.items()})
    rule_set = RuleSet(user_files(files), [Path()])
    owned = {
        checked_name(file): text
        for file, text in files.items()
        if (file in rule_set.edits or file not in rule_set) and not file.endswith(ORIGINALS)
        if text != stock_rules().get(file)
    }
    originals = {file: edit.original for file, edit in rule_set.edits.items()}
    if CHOICES in files:
        rules = _as_downloaded(Rules(files=owned, originals=originals))
        return Opening(discourses, rules.files, True, rules.theory, rules.added, rules.settings, originals)
    start = Opening(discourses, {}, True, Rules().theory, Rules().added, {})
    return replace(_joined(start, _placed(owned)), originals=originals)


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
    opening = Opening() if file is None else _open_named(file, language)
    if theory is None and edits is None and not rules and not settings:
        return opening
    start = _read_theory(find_theory(theory, UserFiles())) if theory else Rules()
    edited = _on_the_page([], [edits_folder(edits)])[1] if edits else Rules()
    files, added = edited.files | start.files, list(start.added)
    for extra in map(Path, rules):
        (first,), found = _on_the_page([extra], [])
        clashes = any(as_added(name) != name or files.get(name, text) != text for name, text in found.files.items())
        folder = f"added-{len(added)}/" if clashes else ""
        files |= {folder + name: text for name, text in found.files.items()}
        added.append(folder + first)
    chosen = start.settings | {normalise(name): normalise(value) for name, value in settings.items()}
    originals = edited.originals | start.originals
    return _joined(opening, Opening({}, files, False, start.theory, tuple(added), chosen, originals))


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
        if (name := rule_set.name_of(path)) and path not in edits:
            texts[path] = stock_rules()[name]  # it still has to show that its folder is a copy
            continue
        texts[path] = disk[path]
        others = (Path(os.path.normpath(path.parent / target)) for target in files_named_in(texts[path]))
        paths += [other for other in dict.fromkeys(others) if other in disk and other not in paths]
    base = os.path.commonpath([*(path.parent for path in paths), *map(disk.identity, folders)])
    names = {path: checked_name(path.relative_to(base).with_suffix(path.suffix or ".lp").as_posix()) for path in paths}
    files = {names[path]: text for path, text in texts.items() if stock_rules().get(names[path]) != text}
    originals = {names[path]: edit.original for path, edit in edits.items()}
    return [names[path] for path in named], Rules(files=files, originals=originals)


def _open_named(file: str, language: str | None) -> Opening:
    if Path(file).suffix.lower() in CONLLU_SUFFIXES:
        return _open_corpus(list(find_sources(file, language=language)), file)
    text = clean_discourse(read_text(file, limits.FILE_BYTES), file)
    text = f"@language {language_code(language)}\n{_LANGUAGE_LINE.sub('', text)}" if language else text
    return Opening({Path(file).stem.strip("-") or "stdin": text})


def _converted(discourse: Discourse) -> str:
    """What the corpus lacks is said in comments, where the user of the page will see it."""
    return write_dsl(discourse, [" ".join(f"Warning: {notice.message}.".split()) for notice in discourse.warnings])
