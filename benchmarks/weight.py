"""What a first visit downloads, for the box and for every table: `python benchmarks/weight.py [GAME ...]`.

The browser reaches the server through a relay that counts bytes, so headers and the WebSocket count too.
"""

import socket
import socketserver
import statistics
import sys
import threading
from contextlib import suppress

from browsing import WAITS_FOR_A_PERSON, browser_and_port, first_visit, new_table
from playwright.sync_api import Page
from serving import HOST

import stoher

# A browser without a window would fetch neither the tab's icon nor the manifest. Pictures that wait to be
# scrolled to are fetched as well.
FETCH_THE_REST = """async () => {
  for (const link of document.querySelectorAll("link[rel=icon], link[rel=manifest]"))
    await (await fetch(link.href)).text();
  for (const picture of document.querySelectorAll("img[src]:not(dialog *)")) {
    picture.loading = "eager";
    await picture.decode();
  }
}"""


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, port: int) -> None:
        super().__init__((HOST, 0), _Passage)
        self.to_port = port
        self.downloads: list[int] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Passage(socketserver.BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        with socket.create_connection((HOST, self.server.to_port)) as upstream:
            threading.Thread(target=self._pass_on, args=(self.request, upstream, []), daemon=True).start()
            self._pass_on(upstream, self.request, self.server.downloads)

    @staticmethod
    def _pass_on(source: socket.socket, target: socket.socket, sizes: list[int]) -> None:
        with suppress(OSError):
            while chunk := source.recv(65536):
                sizes.append(len(chunk))
                target.sendall(chunk)
            target.shutdown(socket.SHUT_WR)


def kilobytes(relay: Relay, page: Page, address: str) -> float:
    relay.downloads.clear()
    page.goto(address)
    if address.startswith("/tables/"):
        page.wait_for_selector(WAITS_FOR_A_PERSON, state="attached")
    page.wait_for_load_state("networkidle")
    page.evaluate(FETCH_THE_REST)
    return sum(relay.downloads) / 1000


def main(games: list[str]) -> None:
    first, again = {}, {}
    with browser_and_port() as (browser, port), Relay(port) as relay:
        for name in ["the box", *games]:
            with first_visit(browser, relay.server_address[1]) as page:
                address = new_table(page, name) if name in games else "/"
                first[name], again[name] = (kilobytes(relay, page, address) for _ in range(2))
            print(f"{name:20} {first[name]:5.1f} kB, and {again[name]:4.1f} kB on the next visit", flush=True)
        relay.shutdown()
    heaviest = max(games, key=first.__getitem__)
    print(f"Tables: median {statistics.median(first[game] for game in games):.1f} kB", end=", ")
    print(f"most {first[heaviest]:.1f} kB ({heaviest})", end=", ")
    print(f"and at most {max(again[game] for game in games):.1f} kB on the next visit")


if __name__ == "__main__":
    main(sys.argv[1:] or [game.id for game in stoher.catalog()])
