"""Where the bundled files are, and how any text file is read and written."""

import os
import re
import shutil
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from . import limits
from .errors import InputError, LimitError, Place, WriteError, suggest

_PACKAGE = Path(__file__).resolve().parent
# A wheel packs these folders into the package; a checkout has them beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
RULES = _DATA / "rules"
SOLVING_RULES = _PACKAGE / "solve" / "rules"
GRAMMARS = _DATA / "grammars"
EXAMPLES = _DATA / "examples"

# The files that this process has read as input, so that no result takes their place.
OPENED: set[Path] = set()

STANDARD_INPUT = "-"
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\u200e\u200f]")
_LINE_BREAK = re.compile("\r\n?")
# One beside a real line break adds nothing, and counting it would put line numbers out.
_SOFT_BREAK = re.compile("[\v\f\x85\u2028\u2029](?<=[^\r\n].)(?![\r\n])")
_SPACE = re.compile(r"[^\S\n ]")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# How the files of gzip, bzip2, xz and zstd begin. That of zip would take in a word processor's documents.
_PACKED = re.compile(rb"\x1f\x8b|BZh\d1AY&SY|\xfd7zXZ|\x28\xb5\x2f\xfd")
SAVE_AS_UTF8 = "Save it again as plain text with the encoding UTF-8."


def display_name(path: str | Path) -> str:
    return "<stdin>" if path == STANDARD_INPUT else str(path)


def is_file(path: str | Path) -> bool:
    """Unlike Path.is_file, this raises nothing for a name that is too long or a folder that is closed."""
    return os.path.isfile(path)  # noqa: PTH113


def is_pipe(path: Path) -> bool:
    return os.path.exists(path) and path.is_fifo()  # noqa: PTH110


def open_input(path: Path) -> BinaryIO:
    OPENED.add(path.absolute())
    return path.open("rb")


def read_text(path: str | Path, most_bytes: int) -> str:
    """The text of a UTF-8 file, or of standard input for '-'."""
    name = display_name(path)
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(most_bytes + 1)
        else:
            with open_input(Path(path)) as file:
                data = file.read(most_bytes + 1)
    except OSError as error:
        raise unreadable(name, error) from None
    refuse_packed(data, name)
    if len(data) > most_bytes:
        raise LimitError(f"the file is over the limit of {most_bytes:,} bytes", Place(name), "Split it.")
    return decode(data, name)


def refuse_packed(start: bytes, name: str) -> None:
    if _PACKED.match(start) or (start.startswith(b"PK\3\4") and name.lower().endswith(".zip")):
        raise InputError("the file is compressed", Place(name), "Unpack it first.")


def write_whole(path: Path, text: str, encoding: str = "utf-8") -> None:
    """Writes a file, or leaves it as it was. A draft beside it takes its place only when complete."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            path.write_text(text, encoding, "backslashreplace")
            return
        target = path.resolve()
        draft = target.with_name(f".centering-{os.getpid()}.part")
        try:
            draft.write_text(text, encoding, "backslashreplace")
            if target.exists():
                target.open("a").close()  # replacing would ignore that it is read-only
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(str(path), error) from None


def unwritable(name: str, error: OSError) -> WriteError:
    return WriteError(f"cannot write the result: {(error.strerror or str(error)).lower()}", Place(name))


def read_rule_text(path: Path) -> str:
    return clean_text(read_text(path, limits.RULE_FILE_BYTES), str(path))


def decode(data: bytes, name: str, first_line: int = 1) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        before = "\n" * (first_line - 1) + data[: error.start].decode("utf-8")
        raise InputError("the file is not UTF-8", place_at(name, before, len(before)), SAVE_AS_UTF8) from None


def unreadable(name: str, error: OSError) -> InputError:
    hint = _instead_of(Path(name)) if isinstance(error, FileNotFoundError) else ""
    return InputError(f"cannot read the file: {(error.strerror or str(error)).lower()}", Place(name), hint)


def _instead_of(missing: Path) -> str:
    if missing.suffix in ("", ".ctr") and is_file(EXAMPLES / f"{missing.stem}.ctr"):
        return f"For the bundled example, first run: centering examples {missing.stem} --output {missing.stem}.ctr"
    with suppress(OSError):
        return suggest(missing.name, (path.name for path in missing.parent.iterdir()), "Check the name.")
    return "Check the folder's name."


def clean_text(text: str, name: str) -> str:
    """The text with one kind of line break, one kind of space and composed accents."""
    text = _SPACE.sub(" ", _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text)))
    if control := _CONTROL.search(text):
        message = f"the file is not UTF-8 text: it holds the control character U+{ord(control[0]):04X}"
        raise InputError(message, place_at(name, text, control.start()), SAVE_AS_UTF8)
    return unicodedata.normalize("NFC", text)


def clean_discourse(text: str, name: str) -> str:
    """As `clean_text`, but a word processor's soft line break ends an utterance, as it seems to on the page."""
    return clean_text(_SOFT_BREAK.sub("\n", text), name)


def place_at(name: str, text: str, offset: int) -> Place:
    start = text.rfind("\n", 0, offset) + 1
    return Place(name, text.count("\n", 0, offset) + 1, offset - start + 1, text[start:].partition("\n")[0])
