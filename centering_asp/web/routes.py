"""The page's files and its requests, over HTTP. Nothing is kept between requests."""

import asyncio
import threading
from importlib.metadata import distribution

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..errors import CenteringError
from ..formats.prose import is_installed
from ..runner import Worker
from .assets import STATIC, TABLE_STYLES
from .opening import Opening
from .requests import REQUESTS, Reply, answer, refuse, start

_NOT_FOUND = 404
_POLL_SECONDS = 0.05


def make_app(opening: Opening, solver: Worker, annotator: Worker) -> Starlette:
    async def ask(request: Request) -> Response:
        if (name := request.path_params["name"]) not in REQUESTS:
            raise HTTPException(_NOT_FOUND)
        question = (name, await request.body(), dict(request.query_params))
        if name == "tokens":  # colours do not wait for the solver
            return _respond(await asyncio.to_thread(answer, *question))
        return _respond(await _while_wanted(request, annotator if name == "annotate" else solver, *question))

    # CodeMirror's makers publish only to npm, and on PyPI only NiceGUI has it whole, as an ES module.
    codemirror = distribution("nicegui").locate_file("nicegui/elements/codemirror/dist")
    return Starlette(
        routes=[
            Route("/start", lambda _: _respond(start(opening, is_installed()))),
            Route("/favicon.ico", lambda _: FileResponse(STATIC / "icon.svg")),
            Route("/centering.css", lambda _: FileResponse(TABLE_STYLES)),
            Route("/{name}", ask, methods=["POST"]),
            Mount("/codemirror", StaticFiles(directory=str(codemirror))),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ]
    )


async def _while_wanted(request: Request, worker: Worker, *question: object) -> Reply:
    """The page hangs up on a question when it has a newer one."""
    abandoned = threading.Event()
    job = asyncio.create_task(asyncio.to_thread(worker.run, answer, *question, unwanted=abandoned.is_set))
    while not job.done():
        if await request.is_disconnected():
            abandoned.set()
        await asyncio.wait([job], timeout=_POLL_SECONDS)
    return refuse(reply) if isinstance(reply := job.result(), CenteringError) else reply


def _respond(reply: Reply) -> Response:
    return Response(reply.body, reply.status, media_type=reply.media_type)
