"""The Python end of a site's Web Worker (static/site-worker.js), where there are no threads and no processes."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from urllib.parse import parse_qsl

from ..asp import watchdog
from ..errors import CenteringError, LimitError
from ..runner import Worker
from .requests import Reply, answer, refuse


def start(watch: Callable[[float, str], None], release: Callable[[], None]) -> None:
    """The page takes the watchdog's place. It hears how long clingo may take, and what to say if it takes longer."""

    @contextmanager
    def watched(seconds: float, overrun: Callable[[], LimitError]) -> Iterator[None]:
        watch(seconds, refuse(overrun()).body.decode())
        try:
            yield
        finally:
            release()

    watchdog.uninterruptible = watched
    gc.set_threshold(200_000)  # as in __main__.py


def reply_to(route: str, body: Iterable[int]) -> Reply:
    name, _, query = route.partition("?")
    reply = Worker().run(answer, name, bytes(body), dict(parse_qsl(query)))
    return refuse(reply) if isinstance(reply, CenteringError) else reply
