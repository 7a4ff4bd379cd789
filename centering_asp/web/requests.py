"""Everything that the page can ask. `serve` answers it over HTTP, and a site in a Web Worker.

A request is a function in REQUESTS. Its first parameter is the body: bytes as they come, or else JSON, read as the
annotated type. Its other parameters are the strings of the query. It returns bytes, or a value to send as JSON.
"""

import json
from base64 import b64decode
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import get_type_hints

import cattrs

from .. import CenteringError, annotate, limits
from ..files import EXAMPLES
from ..theory.encoders import theories_without_encoder
from . import notation
from .advice import find_advice
from .archive import pack
from .exercise import download_answers
from .handouts import make_handout
from .opening import Opening, open_uploads
from .problems import as_problems
from .rule_folder import stock_rules
from .view import make_view

_OK, _UNPROCESSABLE = 200, 422


@dataclass(frozen=True)
class Reply:
    body: bytes
    media_type: str = "application/json"
    status: int = _OK


def _tokens(lines: list[str]) -> list[list[tuple[str, str]]]:
    return [notation.tokens(line) for line in lines]


def _open(files: list[tuple[str, str]]) -> Opening:
    """Each is a name, and its content in base 64."""
    return open_uploads([(name, b64decode(content)) for name, content in files])


def _annotate(prose: dict[str, str]) -> str:
    return annotate(prose["text"])


REQUESTS: dict[str, Callable[..., object]] = {
    "view": make_view,
    "advice": find_advice,
    "tokens": _tokens,
    "open": _open,
    "archive": pack,
    "handout": make_handout,
    "answers": download_answers,
    "annotate": _annotate,
}


def start(opening: Opening, annotates: bool) -> Reply:
    """What the page loads first. It never changes, so a site has it as a file."""
    examples = {path.stem: path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.ctr"))}
    stock: dict[str, object] = {"examples": examples, "rules": stock_rules(), "notation": notation.vocabulary()}
    stock["all"] = [f"{name}.lp" for name in theories_without_encoder()]
    return Reply(_as_json(stock | {"opening": opening, "annotates": annotates, "most_bytes": limits.FILE_BYTES}))


def answer(name: str, body: bytes, query: Mapping[str, str]) -> Reply:
    """Run this as a job of the runner, and give the error that comes of it, if any, to `refuse`."""
    function = REQUESTS[name]
    kind = next(iter(get_type_hints(function).values()))
    result = function(body if kind is bytes else cattrs.structure(json.loads(body), kind), **query)
    return Reply(result, "application/octet-stream") if isinstance(result, bytes) else Reply(_as_json(result))


def refuse(error: CenteringError) -> Reply:
    return Reply(_as_json({"problems": as_problems(error)}), status=_UNPROCESSABLE)


def _as_json(value: object) -> bytes:
    return json.dumps(value, default=asdict).encode()
