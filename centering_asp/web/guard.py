"""Lets in only requests that a browser on this machine makes for the workbench's own page."""

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = ("127.0.0.1", "localhost")
_HTTP_PORT = 80


class LocalOnly:
    """A foreign Host is a rebound DNS name, and a foreign Origin is another site's script."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}" for name in _LOOPBACK} | set(_LOOPBACK if port == _HTTP_PORT else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_unframed(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", []), (b"x-frame-options", b"DENY")]
            await send(message)

        if scope["type"] == "lifespan" or self._is_local(scope):
            await self._app(scope, receive, send_unframed)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse("The workbench answers only its own page.", 403)(scope, receive, send)

    def _is_local(self, scope: Scope) -> bool:
        hosts, origins = (
            {value.decode("latin-1").lower() for name, value in scope["headers"] if name == wanted}
            for wanted in (b"host", b"origin")
        )
        return bool(hosts) and hosts <= self._hosts and origins <= {f"http://{host}" for host in self._hosts}
