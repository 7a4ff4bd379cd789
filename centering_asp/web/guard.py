"""Lets in only requests that a browser on this machine makes for the workbench's own page."""

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .assets import CONTENT_POLICY

_LOOPBACK = ("127.0.0.1", "localhost")
_HTTP_PORT = 80
_HEADERS = [
    (b"x-frame-options", b"DENY"),
    (b"content-security-policy", CONTENT_POLICY.encode()),
    # After an upgrade, an old script must not meet a new server.
    (b"cache-control", b"no-cache"),
]


class LocalOnly:
    """A foreign Host is a rebound DNS name, and a foreign Origin is another site's script."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}" for name in _LOOPBACK} | set(_LOOPBACK if port == _HTTP_PORT else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", []), *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan" or self._is_local(scope):
            await self._app(scope, receive, send_with_headers)
        else:
            await PlainTextResponse("The workbench answers only its own page.", 403)(scope, receive, send)

    def _is_local(self, scope: Scope) -> bool:
        hosts, origins = (
            {value.decode("latin-1").lower() for name, value in scope["headers"] if name == wanted}
            for wanted in (b"host", b"origin")
        )
        return bool(hosts) and hosts <= self._hosts and origins <= {f"http://{host}" for host in self._hosts}
