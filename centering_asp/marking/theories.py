"""The theories to mark: bundled ones, rule files, copies of the rules, and the workbench's archives."""

import os
import zipfile
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from .. import limits
from ..errors import CenteringError, InputError, LimitError, Notice, Place
from ..files import RULES, clean_text, decode, is_file, read_rule_text, unreadable
from ..lint.contract import check_whole_theory
from ..theory.library import Library, Texts, find_theory
from ..theory.loading import DEFAULT_THEORY, Theory
from .folders import DISCOURSE_SUFFIXES, RULE_SUFFIXES, files_under, is_litter, kinds, not_marked

_DEFAULT_FILE = f"{DEFAULT_THEORY}.lp"


@dataclass(frozen=True)
class Entry:
    """A theory that is not loaded yet, since loading it may be what runs away.

    A `base` is the theory that a submitted file is added to, if it is not a whole one.
    """

    name: str
    theory: Theory | str | Path | CenteringError
    base: str | Path | None = None
    texts: Texts = field(default_factory=dict)

    def load(self, settings: Mapping[str, str], rules: Sequence[str | Path]) -> tuple[Theory, tuple[Notice, ...]]:
        if isinstance(self.theory, CenteringError):
            raise self.theory
        if isinstance(self.theory, Theory):
            return self.theory, self.theory.warnings
        if self.base and not self._is_whole(Path(self.theory)):
            theory = Theory(self.base, settings, [self.theory, *rules], texts=self.texts)
            hint = f'To choose the theory, start the file with a line such as #include "{_DEFAULT_FILE}".'
            added = Notice(f"this file is not a whole theory, so it is added to {self.base}", Place(self.name), hint)
            return theory, (added, *theory.warnings)
        theory = Theory(self.theory, settings, rules, texts=self.texts)
        return theory, theory.warnings

    def _is_whole(self, path: Path) -> bool:
        library = Library([path.parent, RULES], self.texts)
        library.load(path)
        if not any(file.rules for file in library.files.values()):
            raise InputError("the file holds no rule", Place(self.name))
        try:
            check_whole_theory(library.files.values(), path)
        except InputError:
            return False
        return True


def find_entries(theory: Theory | str | Path) -> tuple[list[Entry], list[Notice]]:
    """The theories that a name, a file or a folder stands for, and a warning for each file that is passed over."""
    if isinstance(theory, Theory):
        return [Entry(theory.name, theory)], []
    path = Path(theory)
    bundled = isinstance(theory, str) and path.name == theory and is_file(RULES / f"{theory}.lp")
    if is_file(path) and path.suffix.lower() == ".zip":
        return [_submission(path)], []
    if bundled or not theory or not is_folder(path):
        found = find_theory(theory, {})
        return [Entry(found.stem if RULES in found.parents else str(theory), theory)], []
    if is_file(path / "core" / "input.lp"):  # one copy of the rules, not a class
        return [Entry(str(file), file, path / _DEFAULT_FILE) for file in _theories_among(files_under(path), {})], []
    return _in_class(path)


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _in_class(folder: Path) -> tuple[list[Entry], list[Notice]]:
    try:
        inside = [path for path in sorted(folder.iterdir()) if not is_litter(path.relative_to(folder))]
    except OSError as error:
        raise unreadable(str(folder), error) from None
    handed_in = [path for path in inside if path.is_dir() or kinds(path) & {".lp", ".zip"}]
    if not handed_in:
        raise InputError("the folder has no .lp file, folder of rules or .zip", Place(str(folder)))
    # One student's bfp.lp must not become what the others include.
    shadowing = {path: read_rule_text(RULES / path.name) for path in handed_in if is_file(RULES / path.name)}
    entries = [
        _submission(path)
        if path.is_dir() or path.suffix.lower() == ".zip"
        else Entry(str(path), path, DEFAULT_THEORY, {other: text for other, text in shadowing.items() if other != path})
        for path in handed_in
    ]
    others = (path for path in inside if path not in handed_in and not kinds(path) & DISCOURSE_SUFFIXES)
    return entries, list(not_marked(others, "A theory is a .lp file, a folder of rules or a .zip of one."))


def _submission(path: Path) -> Entry:
    """A student's folder or archive."""
    try:
        texts = {} if path.is_dir() else _unpack(path)
        files = files_under(path) if path.is_dir() else list(texts)
        found = _theories_among(files, texts)
        if len(found) != 1:
            listed = ", ".join(file.name for file in found)
            message = f"cannot tell which is the theory: {listed}" if found else "there is no .lp file in this"
            raise InputError(message, Place(str(path)), "Hand in one theory, which includes any other files.")
    except CenteringError as error:
        return Entry(str(path), error)
    copies = [file for file in files if file.name == _DEFAULT_FILE and file != found[0]]
    return Entry(str(found[0]), found[0], min(copies, key=lambda file: len(file.parts), default=DEFAULT_THEORY), texts)


def _theories_among(files: Iterable[Path], texts: Texts) -> list[Path]:
    """Of the outermost rule files: the student's own that no other names, or else the one edited, or else bfp.lp."""
    rule_files = [file for file in files if ".lp" in kinds(file)]
    depth = min((len(file.parts) for file in rule_files), default=0)
    outer = {f: texts[f] if f in texts else read_rule_text(f) for f in rule_files if len(f.parts) == depth}
    code = "\n".join(line.partition("%")[0] for text in outer.values() for line in text.splitlines())
    own = [file for file in outer if not is_file(RULES / file.name)]
    edited = [file for file in outer if file not in own and outer[file] != read_rule_text(RULES / file.name)]
    return (
        [file for file in own if f'"{file.name}"' not in code]
        or edited * (len(edited) == 1)
        or [file for file in outer if file.name == _DEFAULT_FILE]
        or list(outer)
    )


class _Unpacked(Texts):
    """Files that are on no disk, so nothing else would follow the .. of an #include."""

    def __contains__(self, path: object) -> bool:
        return super().__contains__(Path(os.path.normpath(str(path))))

    def __getitem__(self, path: Path) -> str:
        return super().__getitem__(Path(os.path.normpath(path)))

    def __setitem__(self, path: Path, text: str) -> None:
        super().__setitem__(Path(os.path.normpath(path)), text)


def _unpack(path: Path) -> Texts:
    """The rule files of an archive, as if it were a folder. Nothing is written."""
    texts = _Unpacked()
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                inside = PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))
                if member.is_dir() or is_litter(inside) or not kinds(inside) & RULE_SUFFIXES:
                    continue
                if member.file_size + sum(map(len, texts.values())) > limits.ARCHIVE_BYTES:
                    message = f"the rules in the archive are over the limit of {limits.ARCHIVE_BYTES:,} bytes"
                    raise LimitError(message, Place(str(path)))
                name = str(path / inside)
                texts[path / inside] = clean_text(decode(archive.read(member), name), name)
    except (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"cannot open the archive: {error}", Place(str(path)), "Hand it in again.") from None
    return texts
