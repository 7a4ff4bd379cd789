"""Serves the workbench on the loopback interface."""

import errno
import os
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import Client, ui

from ..asp import watchdog
from ..errors import InputError
from ..report.webpage import TEMPLATES
from .guard import LocalOnly
from .page import Bench, Page
from .workspace import Workspace

_HOST = "127.0.0.1"
_OWN = Path(__file__).parent / "templates"
_CONNECT_SECONDS = 20


def serve(workspace: Workspace, port: int, open_browser: bool, announce: Callable[[str], None]) -> None:
    with _listen(port) as listener, (scratch := tempfile.TemporaryDirectory(ignore_cleanup_errors=True)) as folder:
        watchdog.before_ending.append(scratch.cleanup)
        port, bench = listener.getsockname()[1], Bench(workspace, Path(folder).resolve())

        @ui.page("/", reconnect_timeout=_CONNECT_SECONDS)
        async def index(client: Client) -> None:
            ui.colors(primary="#1d4f91")
            ui.add_css(
                "".join(
                    path.read_text(encoding="utf-8") for path in (TEMPLATES / "centering.css", _OWN / "workbench.css")
                )
            )
            ui.add_head_html(f"<script>{(_OWN / 'workbench.js').read_text(encoding='utf-8')}</script>")
            await client.connected(timeout=_CONNECT_SECONDS)
            Page(bench)

        app = FastAPI(openapi_url=None)
        ui.run_with(
            app, title="Centering workbench", favicon="🎯", language="en-US", tailwind=False, show_welcome_message=False
        )
        announce(address := f"http://{_HOST}:{port}/")
        if open_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        try:
            uvicorn.Server(uvicorn.Config(LocalOnly(app, port), log_level="error", proxy_headers=False)).run([listener])
        finally:
            bench.solver.stop()
            bench.annotator.stop()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_HOST, port))
    except OSError as error:
        problem = (
            "is busy" if error.errno == errno.EADDRINUSE else f"cannot be used: {os.strerror(error.errno or 0).lower()}"
        )
        raise InputError(
            f"port {port} {problem}", hint="Choose another with --port; --port 0 takes any free one."
        ) from None
