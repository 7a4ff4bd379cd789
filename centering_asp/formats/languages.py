"""Language codes, and the lexicon that goes with each."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import PurePosixPath

from ..errors import InputError
from ..files import RULES
from .lexicon import Lexicon, bundled_lexicon, parse_lexicon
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


def short_code(language: str) -> str:
    """en for en-GB and for eng."""
    general = re.split("[-_]", language)[0]
    return _SHORT_CODES.get(general, general)


class Lexicons:
    """Those of one theory, each read when it is first needed.

    `texts` has the user's own, under paths such as lexicon/nl.toml, and `names` what messages call each of them.
    """

    def __init__(self, texts: Mapping[str, str] | None = None, names: Mapping[str, str] | None = None) -> None:
        self._texts, self._names = dict(texts or {}), dict(names or {})

    def __getitem__(self, language: str) -> Lexicon:
        """An empty one if the language has none. en-GB and eng fall back on en."""
        for code in (language, re.split("[-_]", language)[0], short_code(language)):
            if (path := f"lexicon/{code}.toml") in self._texts:
                return parse_lexicon(self._texts[path], self._names.get(path, path))
            if code in _bundled_languages():
                return bundled_lexicon(code)
        return Lexicon()

    @property
    def languages(self) -> list[str]:
        codes = {PurePosixPath(path).stem for path in self._texts} | _bundled_languages()
        return sorted(filter(LANGUAGE_CODE.fullmatch, codes))


@cache
def _bundled_languages() -> frozenset[str]:
    return frozenset(path.stem for path in RULES.glob("lexicon/*.toml"))
