"""Starting the server: a port, the addresses that lead to it, and the browser."""

import errno
import gc
import io
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from pathlib import Path

import platformdirs
import segno
import uvicorn
from starlette.types import ASGIApp

from stoher.ai import preparation
from stoher.app.clock import SystemClock
from stoher.engine import Refusal, Text
from stoher.registry import all_games, daily_games
from stoher.server import limits
from stoher.server.asgi import create_server
from stoher.server.guards.site import Site, lan_addresses
from stoher.server.storage import database
from stoher.server.storage.server_lock import Address, AlreadyRunning, last_address, save_address, server_lock
from stoher.server.storage.store import SqlStore

THIS_COMPUTER = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
USUAL_PORTS = range(8100, 8200)


def serve(
    port: int | None,
    place: Path | str | None,
    site: Site,
    open_browser: bool,
    announce: Callable[[Text | str], None],
) -> None:
    """Run until interrupted, or point to the server that already has these games.

    `place` is a folder or a database's URL.
    """
    place = place or platformdirs.user_data_path("stoher", appauthor=False)
    place = place.expanduser() if isinstance(place, Path) else place
    file = database.file_of(place)
    try:
        with server_lock(file) if file else nullcontext(), _listener_for(file, port, site) as listener:
            store = SqlStore(place)
            app = create_server(store, site, SystemClock())
            port = int(listener.getsockname()[1])
            announce(Text("The box is open at {url}", url=_url(port)))
            for line in _for_friends(site, port):
                announce(line)
            announce(Text("Games are saved in {folder}. Press Ctrl+C to stop.", folder=store.location))
            if open_browser:
                # The socket is listening, so the browser's request will wait. Some browsers never return.
                threading.Thread(target=webbrowser.open, args=[_url(port)], daemon=True).start()
            preparation.prepare_in_background([*all_games(), *daily_games()])
            run(app, listener)
    except AlreadyRunning as running:
        url = _url_if_it_serves(running.address, port, site)
        announce(Text("The box is already open at {url}", url=url))
        if open_browser:
            webbrowser.open(url)


def _url(port: int) -> str:
    return f"http://{THIS_COMPUTER}:{port}/"


def _url_if_it_serves(running: Address, port: int | None, site: Site) -> str:
    lacks_something = site.lan > running.lan or site.public_url not in (None, running.public_url)
    if running.port is None or port not in (None, running.port) or lacks_something:
        raise Refusal(
            Text("These games are already being served, with other settings. Stop that server first.")
        )
    return _url(running.port)


def _listener_for(file: Path | None, port: int | None, site: Site) -> socket.socket:
    """Without a port, games that have been served before come up where they were."""
    host = EVERY_NETWORK if site.lan else THIS_COMPUTER
    if not file:
        return listen(port, host)
    usual = last_address(file).usual_port
    try:
        listener = listen(usual if port is None else port, host)
    except Refusal:
        if port is not None or usual is None:
            raise
        raise Refusal(
            Text(
                "Another program has port {port}, where browsers remember your games and your family."
                " Close it, or name another port with --port and do without them for now.",
                port=usual,
            )
        ) from None
    taken = listener.getsockname()[1]
    usual = taken if port is None else usual
    save_address(file, Address(port=taken, lan=site.lan, public_url=site.public_url, usual_port=usual))
    return listener


def run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        timeout_graceful_shutdown=3,
        timeout_keep_alive=75,  # Longer than most players think, so that a move needs no new connection.
        proxy_headers=False,
        server_header=False,
        ws_max_size=limits.MESSAGE_BYTES,
        ws_ping_interval=45,  # A phone that has vanished is shown as gone within a minute.
        ws_ping_timeout=15,
    )
    allow_many_sockets()
    gc.freeze()  # Later collections then skip all that has been imported.
    # Play stops during a collection. So the young ones are kept small, and a full one is made rare.
    gc.set_threshold(1000, 2, 1000)
    # The event loop lets go of the GIL at each read and write, and should get it back from the computer soon.
    sys.setswitchinterval(0.001)
    server = uvicorn.Server(config)
    # Closing the terminal's window stops the server as tidily as Ctrl+C does. Under nohup it goes on.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, server.handle_exit)
    with suppress(KeyboardInterrupt):
        server.run([listener])


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(usual, 2 * limits.SOCKETS_IN_ALL)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most) if most > 0 else wanted, most))


def _for_friends(site: Site, port: int) -> Iterator[Text | str]:
    if site.public_url:
        yield Text("Friends reach it at {url}", url=site.public_url)
    elif site.lan and (urls := [f"http://{address}:{port}/" for address in lan_addresses()]):
        yield Text("On your home network it is at {url}", url=urls[0])
        drawing = io.StringIO()
        segno.make_qr(urls[0]).terminal(drawing, compact=True, border=2)
        yield drawing.getvalue()
        for url in urls[1:]:
            yield Text("If a phone cannot open that, try {url}", url=url)
    elif site.lan:
        yield Text("This computer is on no network just now, so no other device can reach it.")


def listen(port: int | None, host: str = THIS_COMPUTER) -> socket.socket:
    for candidate in USUAL_PORTS if port is None else [port]:
        # Naming the protocol lets asyncio switch off Nagle's delay on each connection.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if sys.platform != "win32":  # There it would allow a busy port; elsewhere it allows a quick restart.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((host, candidate))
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
