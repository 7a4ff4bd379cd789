"""A plain web host for a site: it compresses nothing, and has the site deep in its paths."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PLACE = "~lecturer/course 1"


class _Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, destination):
        self.server.sent.append((self.path, destination.write(source.read())))

    def log_message(self, *_):
        pass


class Host:
    """Write the site into `folder`. `sent` has the path and the size of each file that it has sent."""

    def __init__(self, root):
        self.folder, self._root, self._port, self.sent = root / PLACE, root, 0, []

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, directory=self._root))
        self._server.sent, self._port = self.sent, self._server.server_port
        self.address = f"http://127.0.0.1:{self._port}/{PLACE.replace(' ', '%20')}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
