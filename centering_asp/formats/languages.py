"""Language codes, and the lexicon that goes with each."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..errors import InputError
from ..files import RULES
from .lexicon import Lexicon, read_lexicon
from .names import fold

LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]+)*")
# ISO 639-1 codes, with those of ISO 639-2 and 639-3.
_LONG_CODES = {
    "ar": "ara", "bg": "bul", "ca": "cat", "cs": "ces cze", "cu": "chu", "cy": "cym wel", "da": "dan", "de": "deu ger",
    "el": "ell gre", "en": "eng", "es": "spa", "et": "est", "eu": "eus baq", "fa": "fas per", "fi": "fin",
    "fr": "fra fre", "ga": "gle", "gl": "glg", "he": "heb", "hi": "hin", "hr": "hrv", "hu": "hun", "hy": "hye arm",
    "id": "ind", "is": "isl ice", "it": "ita", "ja": "jpn", "ko": "kor", "la": "lat", "lt": "lit", "lv": "lav",
    "nb": "nob", "nl": "nld dut", "nn": "nno", "no": "nor", "pl": "pol", "pt": "por", "ro": "ron rum", "ru": "rus",
    "sk": "slk slo", "sl": "slv", "sr": "srp", "sv": "swe", "ta": "tam", "th": "tha", "tr": "tur", "uk": "ukr",
    "ur": "urd", "vi": "vie", "zh": "zho chi",
}  # fmt: skip
_SHORT_CODES = {long: short for short, longs in _LONG_CODES.items() for long in longs.split()}


def language_code(written: str) -> str:
    if not LANGUAGE_CODE.fullmatch(code := fold(written).strip()):
        raise InputError(f"'{written}' is not a language code", hint="Give two or three letters, as in fr or fra.")
    return code


def find_lexicon(language: str, folders: Sequence[Path], texts: Mapping[Path, str]) -> Lexicon:
    """The lexicon from the first folder that has it; an empty one if none does. en-GB and eng fall back on en.

    `texts` are the files that have already been read.
    """
    general = re.split("[-_]", language)[0]
    for code in (language, general, _SHORT_CODES.get(general, general)):
        for folder in folders:
            if (path := folder / "lexicon" / f"{code}.toml") in texts or path.is_file():
                return read_lexicon(path, texts.get(path))
    return Lexicon()


class Lexicons:
    """Those of one theory, each read when it is first needed."""

    def __init__(self, folders: Sequence[Path] = (RULES,), texts: Mapping[Path, str] | None = None) -> None:
        self._folders = tuple(folders)
        self._texts = {path: text for path, text in (texts or {}).items() if path.suffix == ".toml"}
        self._found: dict[str, Lexicon] = {}

    def __getitem__(self, language: str) -> Lexicon:
        if language not in self._found:
            self._found[language] = find_lexicon(language, self._folders, self._texts)
        return self._found[language]

    def __reduce__(self) -> tuple[type["Lexicons"], tuple[object, ...]]:
        """It goes to a worker with every document, so it takes the texts alone."""
        return Lexicons, (self._folders, self._texts)

    @property
    def languages(self) -> list[str]:
        files = [*self._texts, *(path for folder in self._folders for path in folder.glob("lexicon/*.toml"))]
        return sorted({path.stem for path in files if LANGUAGE_CODE.fullmatch(path.stem)})
