"""The page's files, and the routes that it calls. None of them keeps anything."""

import asyncio
import json
import threading
from collections.abc import Callable
from dataclasses import asdict
from importlib.metadata import distribution
from pathlib import Path
from typing import Annotated, TypeVar

from fastapi import Body, FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from .. import CenteringError, annotate, limits
from ..files import EXAMPLES
from ..formats.prose import is_installed
from ..report.writers.html import TEMPLATES
from ..runner import Worker
from . import notation
from .archive import pack
from .opening import Opening, open_upload
from .problems import as_problems
from .rule_folder import stock_rules
from .view import make_view
from .workspace import Rules, Workspace

T = TypeVar("T")
_STATIC = Path(__file__).parent / "static"
_UNPROCESSABLE = 422
_POLL_SECONDS = 0.05


def make_app(opening: Opening, solver: Worker, annotator: Worker) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.exception_handler(CenteringError)
    def refuse(_request: Request, error: CenteringError) -> Response:
        return _json({"problems": as_problems(error)}, _UNPROCESSABLE)

    @app.get("/start")
    def start() -> Response:
        examples = {path.stem: path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.ctr"))}
        stock = {"examples": examples, "rules": stock_rules(), "notation": notation.vocabulary()}
        return _json(stock | {"opening": opening, "annotates": is_installed(), "most_bytes": limits.FILE_BYTES})

    @app.post("/view")
    async def view(request: Request, workspace: Workspace) -> Response:
        return _json(await _while_wanted(request, solver, make_view, workspace))

    @app.post("/tokens")
    def tokens(lines: Annotated[list[str], Body()]) -> Response:
        return _json([notation.tokens(line) for line in lines])

    @app.post("/open")
    async def open_file(request: Request, name: str) -> Response:
        return _json(await _while_wanted(request, solver, open_upload, name, await request.body()))

    @app.post("/archive")
    def archive(rules: Rules) -> Response:
        return Response(pack(rules), media_type="application/zip")

    @app.post("/annotate")
    async def draft(request: Request, text: Annotated[str, Body(embed=True)]) -> Response:
        return _json(await _while_wanted(request, annotator, annotate, text))

    app.get("/favicon.ico")(lambda: FileResponse(_STATIC / "icon.svg"))
    app.get("/centering.css")(lambda: FileResponse(TEMPLATES / "centering.css"))
    # NiceGUI ships CodeMirror as an ES module, which is all that the page takes from it.
    codemirror = distribution("nicegui").locate_file("nicegui/elements/codemirror/dist")
    app.mount("/codemirror", StaticFiles(directory=str(codemirror)))
    app.mount("/", StaticFiles(directory=_STATIC, html=True))
    return app


async def _while_wanted(request: Request, worker: Worker, function: Callable[..., T], *arguments: object) -> T:
    """The page hangs up on a question when it has a newer one."""
    abandoned = threading.Event()
    job = asyncio.create_task(asyncio.to_thread(worker.run, function, *arguments, unwanted=abandoned.is_set))
    while not job.done():
        if await request.is_disconnected():
            abandoned.set()
        await asyncio.wait([job], timeout=_POLL_SECONDS)
    if isinstance(result := job.result(), CenteringError):
        raise result
    return result


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value, default=asdict), status, media_type="application/json")
