"""Serves the workbench on the loopback interface."""

import errno
import mimetypes
import os
import socket
import threading
import webbrowser
from collections.abc import Callable

import uvicorn

from ..errors import InputError
from ..runner import Allowance, Worker
from .guard import LocalOnly
from .opening import Opening
from .routes import make_app

_HOST = "127.0.0.1"
SOLVING = Allowance(seconds=20, memory_bytes=2 * 2**30)
_ANNOTATING = Allowance(seconds=120)
# A job that nobody waits for any more is ended after this long. A new process has to load the rules again, so
# ending the ordinary jobs that typing overtakes would only make each answer later.
PATIENCE_SECONDS = 5.0


def serve(opening: Opening, port: int, open_browser: bool, announce: Callable[[str], None]) -> None:
    # Windows' registry may call these plain text, and a browser would then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        solver, annotator = Worker(SOLVING, PATIENCE_SECONDS), Worker(_ANNOTATING, PATIENCE_SECONDS)
        app = make_app(opening, solver, annotator)
        config = uvicorn.Config(LocalOnly(app, port), log_level="error", proxy_headers=False, ws="none")
        announce(address := f"http://{_HOST}:{port}/")
        if open_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        # In the main thread uvicorn would take the signals from the watchdog, and wait for a runaway rule.
        server = threading.Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True)
        server.start()
        server.join()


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
