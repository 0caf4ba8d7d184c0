"""A plain file host, with the site under a path that it was never told."""

import gzip
import threading
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/some/where/"


class FileHost:
    """Its `folder` can be changed, as by publishing again. It hangs up on any path that `refuses` names."""

    def __init__(self, folder, *, compresses=False):
        self.folder, self.compresses = folder, compresses
        self.refuses = lambda path: False
        self.sent = []  # The path and size of each file.
        self.strays = []  # What was asked for outside the site, or is not in it.
        self._server, self._port = None, 0
        self.start()
        self.url = f"http://127.0.0.1:{self._port}{SUB_PATH}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), _Handler, bind_and_activate=False)
        self._server.host, self._server.request_queue_size = self, 128
        self._server.server_bind()
        self._server.server_activate()
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Handler(SimpleHTTPRequestHandler):
    """No header lets a browser's own cache stand in for the site's."""

    def do_GET(self):
        host, path = self.server.host, self.path.partition("?")[0]
        name = path.removeprefix(SUB_PATH) or "index.html"
        file = Path(host.folder, name)
        if not path.startswith(SUB_PATH) or not file.is_file():
            host.strays.append(path)
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not host.refuses(name):
            content = file.read_bytes()
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", self.guess_type(name))
            if host.compresses and file.suffix not in ("", ".png"):
                content = gzip.compress(content, 6)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            host.sent.append((name, len(content)))
            self.wfile.write(content)

    def log_message(self, *what):
        pass
