"""The theories to mark: bundled ones, rule files, folders of edits, and the workbench's archives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..errors import CenteringError, InputError, Notice, Place
from ..files import RULES, clean_text, is_file, unreadable
from ..solve.theories import Theory
from ..theory.archives import is_litter, kinds, read_archive, top_of, tops_of
from ..theory.assembly import Assembly, Request
from ..theory.includes import find_theory
from ..theory.library import CHOICES, DEFAULT_THEORY, ORIGINALS, bundled_files, is_module, name_at_end
from ..theory.rule_set import RuleSet, UserFiles
from .folders import DISCOURSE_SUFFIXES, RULE_SUFFIXES, files_under, not_marked

_DEFAULT_FILE = f"{DEFAULT_THEORY}.lp"


@dataclass(frozen=True)
class Entry:
    """A theory that is not loaded yet, since loading it may be what runs away.

    It can reach only bundled files and those `within` a file or a folder, which `texts` holds if it is a zip.
    A `base` is the theory that a submitted file is added to, if it is not a whole one.
    """

    name: str
    theory: Theory | str | Path | CenteringError
    within: Path | None = None
    base: str | Path | None = None
    texts: Mapping[Path, str] = field(default_factory=dict)

    def load(self, adjustments: Request) -> tuple[Theory, tuple[Notice, ...]]:
        if isinstance(self.theory, CenteringError):
            raise self.theory
        if isinstance(self.theory, Theory):
            return self.theory, self.theory.warnings
        request = replace(adjustments, theory=self.theory, confined=(self.within,) if self.within else ())
        files = UserFiles(self.texts)
        if self.base is None:
            return (theory := Theory(request, files)), theory.warnings
        alone, place = Assembly(replace(request, rules=(), edits=None), files), Place(self.name)
        # A file of their own may be what a student meant to hand in with their edits, or be left over.
        edits = (
            "" if alone.rule_set.name_of(alone.path) or alone.path.name == CHOICES else ", ".join(alone.rule_set.edits)
        )
        if self._is_whole(alone):
            theory = Theory(request, files)
            hint = f"If it is a leftover, mark the edits alone with --theory {self.base}"
            both = [Notice(f"this theory is marked together with the edits of {edits}", place, hint)] if edits else []
            return theory, (*both, *theory.warnings)
        if edits:
            hint = f"To mark the edits alone, use --theory {self.base}"
            raise InputError(f"cannot tell whether this file is meant to go with the edits of {edits}", place, hint)
        theory = Theory(replace(request, theory=self.base, rules=(self.theory, *request.rules)), files)
        hint = f'To choose the theory, start the file with a line such as #include "{_DEFAULT_FILE}".'
        added = Notice(f"this file is not a whole theory, so it is added to {DEFAULT_THEORY}", place, hint)
        return theory, (added, *theory.warnings)

    def _is_whole(self, assembly: Assembly) -> bool:
        if not any(file.rules for file in assembly.written):
            raise InputError("the file holds no rule", Place(self.name))
        return assembly.is_whole


def find_entries(theory: Theory | str | Path) -> tuple[list[Entry], list[Notice]]:
    """The theories that a name, a file or a folder stands for, and a warning for each file that is passed over."""
    if isinstance(theory, Theory):
        return [Entry(theory.name, theory)], []
    path = Path(theory)
    if is_file(path) and path.suffix.lower() == ".zip":
        return [_submission(path)], []
    if not theory or (isinstance(theory, str) and f"{theory}.lp" in bundled_files()) or not is_folder(path):
        found = find_theory(theory, UserFiles())
        if RULES in found.parents:
            return [Entry(found.stem, theory)], []
        return [Entry(str(theory), theory, top_of([found]))], []
    if is_file(path / ORIGINALS) or any(is_file(path / name) for name in bundled_files() if is_module(name)):
        return [_submission(path)], []  # one folder of edits, not a class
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
    entries = [
        _submission(path)
        if path.is_dir() or path.suffix.lower() == ".zip"
        else Entry(str(path), path, path, DEFAULT_THEORY)
        for path in handed_in
    ]
    others = (path for path in inside if path not in handed_in and not kinds(path) & DISCOURSE_SUFFIXES)
    return entries, list(not_marked(others, "A theory is a .lp file, a folder of rules or a .zip of one."))


def _submission(path: Path) -> Entry:
    """A student's folder or archive."""
    try:
        texts = {} if path.is_dir() else _unpacked(path)
        handed_in = [file for file in (files_under(path) if path.is_dir() else texts) if kinds(file) & RULE_SUFFIXES]
        if not any(".lp" in kinds(file) or name_at_end(file) for file in handed_in):
            raise InputError("there is no .lp file in this", Place(str(path)), "Hand in a theory, or edited rules.")
        tops = tops_of([file for file in handed_in if ".lp" in kinds(file) or name_at_end(file)])
        top = tops[0] if tops[0].is_relative_to(path) else path
        found = tops if len(tops) > 1 else _theories_among(handed_in, top, RuleSet(UserFiles(texts), [top], [path]))
        if len(found) > 1:
            message = f"cannot tell which is the theory: {', '.join(file.name for file in found)}"
            raise InputError(message, Place(str(path)), "Hand in one theory, which includes any other files.")
    except CenteringError as error:
        return Entry(str(path), error)
    # With a record, the folder has every bundled theory.
    texts |= {} if top / ORIGINALS in UserFiles(texts) else {top / ORIGINALS: "{}"}
    return Entry(str(found[0]), found[0], path, top / _DEFAULT_FILE, texts)


def _theories_among(files: Sequence[Path], top: Path, rule_set: RuleSet) -> list[Path]:
    """The outermost files that are the student's own or edited, and that no other names; or else the default."""
    own = [file for file in files if ".lp" in kinds(file) and not rule_set.name_of(file)]
    own = [file for file in own if rule_set.may_reach(top, file)]
    if top / CHOICES in own:
        return [top / CHOICES]
    texts = [*(rule_set.files[file] for file in own), *(edit.text for edit in rule_set.edits.values())]
    code = "\n".join(line.partition("%")[0] for text in texts for line in text.splitlines())
    unnamed = [file for file in own if file.parent == top and f'{file.name}"' not in code]
    edited = [top / name for name in rule_set.edits if not is_module(name)]
    return sorted([*unnamed, *edited]) or [top / _DEFAULT_FILE]


def _unpacked(path: Path) -> dict[Path, str]:
    texts = read_archive(path, str(path), RULE_SUFFIXES)
    return {
        path / inside: clean_text(text, str(path / inside))
        for inside, text in texts.items()
        if ".." not in inside.parts
    }
