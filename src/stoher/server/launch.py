"""Starting the server: a port on this computer, and the browser."""

import errno
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs
import uvicorn

from stoher.engine import Refusal, Text
from stoher.server.app import create_app
from stoher.server.store import Store

HOST = "127.0.0.1"
USUAL_PORTS = range(8100, 8200)


def serve(port: int | None, data: Path | None, open_browser: bool, announce: Callable[[Text], None]) -> None:
    """Run until interrupted. Without a port, take the first usual one that is free."""
    folder = (data or platformdirs.user_data_path("stoher", appauthor=False)).expanduser()
    with listen(port) as listener:
        config = uvicorn.Config(create_app(Store(folder)), log_level="warning", timeout_graceful_shutdown=3)
        url = f"http://{HOST}:{listener.getsockname()[1]}/"
        announce(Text("The box is open at {url}", url=url))
        announce(Text("Games are saved in {folder}. Press Ctrl+C to stop.", folder=str(folder)))
        if open_browser:
            # The socket is listening, so the browser's request waits its turn. Some browsers never return.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def listen(port: int | None) -> socket.socket:
    for candidate in USUAL_PORTS if port is None else [port]:
        # Naming the protocol lets asyncio switch off Nagle's delay on each connection.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if sys.platform != "win32":  # There it would allow a busy port; elsewhere it allows a quick restart.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((HOST, candidate))
            listener.listen()
        except OSError as error:
            listener.close()
            if port is not None and error.errno == errno.EADDRINUSE:
                raise Refusal(
                    Text("Port {port} is busy. Name another, or leave out --port.", port=port)
                ) from None
            if port is not None:
                raise Refusal(
                    Text("Port {port} cannot be used: {cause}.", port=port, cause=error.strerror)
                ) from None
        else:
            return listener
    raise Refusal(
        Text(
            "Ports {least} to {most} are all busy. Name one with --port.",
            least=USUAL_PORTS[0],
            most=USUAL_PORTS[-1],
        )
    )
