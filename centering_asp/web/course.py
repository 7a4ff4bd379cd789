"""What a lecturer puts into a site: discourses, exercises without their answers, and rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ..errors import InputError, Place
from ..formats import syntax
from ..formats.sources import CONLLU_SUFFIXES, parse_text
from ..theory.library import ORIGINALS
from .opening import Opening, open_arguments
from .placing import files_named_in
from .rule_folder import edited_theory
from .workspace import Rules

_DISCOURSES = (".ctr", ".txt", *CONLLU_SUFFIXES)
_EXPECTATION = re.compile(r"^ *@expect\b", re.MULTILINE | re.IGNORECASE)
_NOT_FOR_STUDENTS = re.compile(r" *(#|@expect\b|@meta\b)", re.IGNORECASE)
_END_COMMENT = re.compile(r"(?<= )(#|//)")


def gather(paths: Sequence[Path], exercises: Sequence[Path], chosen: Opening, language: str | None = None) -> Opening:
    """`chosen` has the rules that the options name. A discourse with @expect lines is a key, and so an exercise."""
    asked = {path.resolve() for path in _unfolded(exercises) if _is_discourse(path)}
    for path in exercises:
        if not (path.is_dir() or _is_discourse(path)):
            raise InputError("an exercise must be a discourse", Place(str(path)), "Give --exercise a .ctr file.")
    named = {path.resolve(): path for path in (*_unfolded(paths), *filter(_is_discourse, _unfolded(exercises)))}
    discourses, blank = dict[str, str](), list[str]()
    for path in filter(_is_discourse, named.values()):
        for name, text in open_arguments(str(path), None, (), {}, language).discourses.items():
            if name in discourses:
                raise InputError(f"another discourse is named '{name}' too", Place(str(path)), "Rename one of them.")
            if path.resolve() in asked or _EXPECTATION.search(text):
                text = without_answers(text, str(path))
                blank.append(name)
            discourses[name] = text
    rules = _all_rules([path for path in named.values() if not _is_discourse(path)], chosen)
    opening = replace(rules, discourses=discourses, exercises=tuple(blank))
    for name, text in discourses.items():
        if name not in blank and (exercise := _exercise_like(text, opening)):
            hint = "Leave it out, or make it an exercise too."
            raise InputError(f"the discourse '{name}' would give away the exercise '{exercise}'", None, hint)
    return opening


def without_answers(text: str, name: str) -> str:
    """Comments and @meta go too. A text with a mistake is refused, as it is not known which parts are answers."""
    parse_text(text, name)
    kept = []
    for number, line in enumerate(text.split("\n"), 1):
        if _NOT_FOR_STUDENTS.match(line):
            continue
        for token in reversed(list(syntax.tokens(line))):
            if token.type == "TAG" and token.startswith("?"):
                line = f"{line[: token.start_pos]}?{line[token.end_pos :]}"
            elif token.type in ("TEXT", "ARGUMENTS") and _END_COMMENT.search(token):
                hint = "Put a comment on a line of its own. For the character itself, write \\# or \\/."
                raise InputError(
                    "students would see this, as it is not a comment", Place(name, number, text=line), hint
                )
        kept.append(line)
    return "\n".join(kept).strip("\n") + "\n"


def examples_beside(opening: Opening, examples: Mapping[str, str]) -> dict[str, str]:
    """Those that have no discourse's name, and give no exercise away."""
    return {
        name: text
        for name, text in examples.items()
        if name not in opening.discourses and not _exercise_like(text, opening)
    }


def _exercise_like(text: str, opening: Opening) -> str | None:
    """An exercise whose words are all in the text, however they are tagged."""
    words = _words(text)
    return next((name for name in opening.exercises if _words(opening.discourses[name]) in words), None)


def _words(text: str) -> str:
    pieces = (token for line in text.split("\n") for token in syntax.tokens(line) if token.type == "TEXT")
    return "".join("".join(pieces).split())


def _is_discourse(path: Path) -> bool:
    return path.suffix.lower() in _DISCOURSES and not path.is_dir()


def _unfolded(paths: Sequence[Path]) -> Iterator[Path]:
    """A folder stands for the .ctr and .lp files directly in it. A folder of edits stands for its edits too."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        found = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in (".ctr", ".lp"))
        if (path / ORIGINALS).exists():
            found = [path, *found]
        if not found:
            raise InputError("the folder has no .ctr or .lp file", Place(str(path)), "For edits, use --edits.")
        yield from found


def _all_rules(paths: Sequence[Path], chosen: Opening) -> Opening:
    """The page has one rule set. Unless the options choose a theory, it starts with the first of these.

    Every theory is loaded, so that a mistake meets the lecturer and not the class.
    """
    files, originals = dict(chosen.files), dict(chosen.originals)
    theories = []
    for path in paths:
        found = open_arguments(None, None, (), {}, edits=str(path)) if path.is_dir() else _read_theory(path)
        for name, text in found.files.items():
            if files.setdefault(name, text) != text:
                hint = "A site has one file of each name. Rename one, or make two sites."
                raise InputError(f"this brings a second, different {name}", Place(str(path)), hint)
        originals |= found.originals
        if not path.is_dir():
            theories.append((path, found))
    # A file that another includes need not be a theory by itself.
    included = {Path(name).name for text in files.values() for name in files_named_in(text)}
    whole = [(path, found) for path, found in theories if path.name not in included]
    for path, found in whole:
        _require_theory(path, Rules(str(found.theory), files, found.added, originals=originals))
    if chosen.theory is None and whole:
        first = whole[0][1]
        added, settings = (*first.added, *chosen.added), (first.settings or {}) | (chosen.settings or {})
        chosen = replace(chosen, theory=first.theory, added=added, settings=settings)
    edited_theory(Rules(chosen.theory or Rules().theory, files, chosen.added, chosen.settings or {}, originals))
    return replace(chosen, files=files, originals=originals)


def _read_theory(path: Path) -> Opening:
    if path.suffix.lower() != ".lp":
        hint = "Name .ctr, .conllu and .lp files, or folders. Unpack a zip first."
        raise InputError(
            "a site cannot take this" if path.exists() else "there is no such file", Place(str(path)), hint
        )
    return open_arguments(None, str(path.absolute()), (), {})


def _require_theory(path: Path, rules: Rules) -> None:
    try:
        edited_theory(rules)
    except InputError as error:
        hint = f"{error.hint}\nTo publish {path} as rules that are added to the theory, use --rules."
        raise InputError(error.message, error.place or Place(str(path)), hint.strip()) from None
