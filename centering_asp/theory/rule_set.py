"""A rule set: the bundled files by their paths, with the user's laid over them. Every command and the page use it."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..asp.rule_file import without_statements
from ..errors import CenteringError, InputError, Notice, Place
from ..files import RULES, is_file, is_pipe, read_rule_text, read_text
from ..formats.languages import Lexicons
from ..limits import FILE_BYTES
from .library import NOTEPAD, ORIGINALS, bundled_files, bundled_text, is_module, read_originals

_LEXICONS = "lexicon"


class UserFiles:
    """The user's rule files by path, each read once: a pipe allows no more, and a worker must get the same rules.

    `texts` are files that are on no disk, as in a zip. The page has no others, and says so with `on_disk`.
    """

    def __init__(self, texts: Mapping[Path, str] | None = None, on_disk: bool = True) -> None:
        self.texts, self.on_disk = {_plain(path): text for path, text in (texts or {}).items()}, on_disk
        self._identities: dict[Path, Path] = {}

    def __contains__(self, path: Path) -> bool:
        return _plain(path) in self.texts or (self.on_disk and (is_file(path) or is_pipe(path)))

    def __getitem__(self, path: Path) -> str:
        if _plain(path) not in self.texts:
            self.texts[_plain(path)] = read_text(path, FILE_BYTES) if path.name == ORIGINALS else read_rule_text(path)
        return self.texts[_plain(path)]

    def names_in(self, folder: Path) -> set[str]:
        """As they are spelt, so that LRC.lp is not lrc.lp on a disk that ignores case."""
        folder = _plain(folder)
        names = {path.name for path in self.texts if path.parent == folder}
        with suppress(OSError):
            names.update(path.name for path in (folder.iterdir() if self.on_disk else ()) if is_file(path))
        return names

    def identity(self, path: Path) -> Path:
        if path not in self._identities:
            whole = os.path.realpath(path) if self.on_disk else os.path.abspath(path)  # noqa: PTH100
            self._identities[path] = Path(whole)
        return self._identities[path]


def _plain(path: Path) -> Path:
    return Path(os.path.normpath(path))


@dataclass(frozen=True)
class Edit:
    """The user's file that stands for the bundled one called `name`, and the `original` that it was made from."""

    name: str
    path: Path
    text: str
    original: str

    @property
    def is_outdated(self) -> bool:
        return self.original != bundled_text(self.name)


class Text(NamedTuple):
    """What is in force of a file. `shown` is its name in messages."""

    shown: str
    path: Path
    text: str


class RuleSet(Mapping[str, list[Text]]):
    """Of several `folders`, the first that has changed a file counts. A file has two texts only after a migration.

    A file under one of the `confined` paths can reach only files that are under one of them too, and bundled ones.
    """

    def __init__(self, files: UserFiles, folders: Sequence[Path] = (), confined: Sequence[Path] = ()) -> None:
        self.files, self.confined = files, confined
        self.folders = [folder for folder in folders if not files.on_disk or files.identity(folder) != RULES]
        self.edits: dict[str, Edit] = {}
        self._theirs: dict[str, Text] = {}
        # Copies that are the same as ours, line for line. A message sends the user to the file that they can edit.
        self._twins: dict[str, str] = {}
        self._beside_ours: set[str] = set()
        self._withdrawn = defaultdict[str, set[str]](set)
        # A file that cannot be used is an error only for a theory that needs it.
        self._faults: dict[str, CenteringError] = {}
        for folder in self.folders:
            self._lay_over(folder)

    def __iter__(self) -> Iterator[str]:
        return iter(bundled_files())

    def __len__(self) -> int:
        return len(bundled_files())

    def __getitem__(self, name: str) -> list[Text]:
        if name in self._faults:
            raise self._faults[name]
        if name in self._theirs and name not in self._beside_ours:
            return [self._theirs[name]]
        return [self.ours(name), self._theirs[name]] if name in self._theirs else [self.ours(name)]

    def ours(self, name: str) -> Text:
        shown = self._twins.get(name, f"rules/{name}") if self.files.on_disk else name
        text = bundled_text(name)
        withdrawn = self._withdrawn.get(name)
        return Text(shown, RULES / name, without_statements(text, name, withdrawn) if withdrawn else text)

    def name_of(self, path: Path) -> str | None:
        """The bundled file that a path stands for, whether or not anything is there."""
        whole = (*self.files.identity(path.parent).parts, path.name)
        for root in (*map(self.files.identity, self.folders), RULES):
            depth = len(root.parts)
            if (
                whole[:depth] == root.parts
                and (name := "/".join(whole[depth:]).removesuffix(NOTEPAD)) in bundled_files()
            ):
                return name
        return None

    def may_reach(self, source: Path, target: Path) -> bool:
        if not any(_plain(source.absolute()).is_relative_to(_plain(root.absolute())) for root in self.confined):
            return True
        return any(self.files.identity(target).is_relative_to(self.files.identity(root)) for root in self.confined)

    def require_readable(self) -> None:
        for name in self._faults.keys() - self.edits.keys():
            raise self._faults[name]

    @property
    def owned(self) -> set[str]:
        """The files for which the user's text counts."""
        return {*self._theirs, *self._faults}

    def lexicons(self) -> Lexicons:
        names = [name for name in self.owned if name.endswith(".toml")]
        texts = {name: self[name][-1] for name in names}
        return Lexicons(
            {name: one.text for name, one in texts.items()}, {name: one.shown for name, one in texts.items()}
        )

    def outdated(self, name: str) -> Iterator[Notice]:
        if (edit := self.edits.get(name)) and edit.is_outdated:
            is_merged = name in self._beside_ours or name.endswith(".toml")
            outcome = "your changes are applied to today's" if is_merged else "yours is used, without those changes"
            folder = edit.path.parents[name.count("/")]
            hint = (
                f"`centering rules diff {folder}` shows your changes. To start from today's file, rename yours, "
                f"run `centering rules edit {name} {folder}`, and make them again."
            )
            message = f"the bundled {name} has changed since you edited this copy; {outcome}"
            yield Notice(message, Place(self._theirs[name].shown), hint, "outdated-edit")

    def _lay_over(self, folder: Path) -> None:
        record = folder / ORIGINALS
        originals = read_originals(self.files[record], record) if self._has(folder, record) else {}
        settled = self.owned
        for name, path in self._files_in(folder):
            if name not in settled and name not in self._faults and self._has(folder, path):
                try:
                    self._take(name, _plain(path), originals.get(name))
                except CenteringError as error:
                    self._faults[name] = error
        for name, path in self._files_in(folder):
            self._keep_for_its_includes(name, _plain(path))

    def _has(self, folder: Path, path: Path) -> bool:
        return path in self.files and self.may_reach(folder, path)

    def _files_in(self, folder: Path) -> Iterator[tuple[str, Path]]:
        """The bundled files that the folder has, and its lexicons for further languages."""
        for inside in dict.fromkeys(name[: name.find("/") + 1] for name in bundled_files()):
            for saved_as in sorted(inside + name for name in self.files.names_in(folder / inside)):
                name = saved_as.removesuffix(NOTEPAD)
                if name.endswith(".toml") if inside == f"{_LEXICONS}/" else name.endswith(".lp") and name in self:
                    yield name, folder / saved_as

    def _keep_for_its_includes(self, name: str, path: Path) -> None:
        """An unchanged old theory stays if it includes an edited file that today's does without."""
        if is_module(name) or name in self._theirs or name in self._twins or path not in self.files.texts:
            return
        from .migration import no_longer_included

        if name not in self._faults and not self.edits.keys().isdisjoint(no_longer_included(name, self.files[path])):
            self.edits[name] = Edit(name, path, self.files[path], bundled_text(name))
            self._theirs[name] = self._text(path, self.files[path])

    def _text(self, path: Path, text: str) -> Text:
        return Text(str(path) if self.files.on_disk else path.as_posix(), path, text)

    def __contains__(self, name: object) -> bool:
        return name in bundled_files()

    def _take(self, name: str, path: Path, recorded: str | None) -> None:
        from .migration import carry_over, original_of, same_text

        text = self.files[path]
        if name in self:
            edit = Edit(name, path, text, recorded or original_of(name, text))
            if text == bundled_text(name):
                self._twins.setdefault(name, str(path))
            if same_text(text, edit.original) or same_text(text, bundled_text(name)):
                return
            if other := self.edits.get(name):
                raise InputError(f"this file and {other.path} both stand for {name}", Place(str(path)), "Keep one.")
            self.edits[name] = edit
            if edit.is_outdated:
                carried = carry_over(name, path, text, edit.original)
                text = carried.text
                self._beside_ours.update([name] if carried.beside_ours else [])
                for home, statements in carried.withdrawn.items():
                    self._withdrawn[home] |= statements
        self._theirs[name] = self._text(path, text)


def edits_folder(written: str | Path) -> Path:
    """Checks what --edits names."""
    if not os.path.isdir(written):  # noqa: PTH112
        problem = "this is a file, not a folder of edited rules" if is_file(written) else "there is no such folder"
        hint = "Name the folder that `centering rules edit NAME DIR` has filled. --rules adds a single file."
        raise InputError(problem, Place(str(written)), hint)
    return Path(written)
