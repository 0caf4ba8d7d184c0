"""A household with ten finished games and one with ten thousand: `python benchmarks/household.py [SITE]`.

It times the box and the history on each host. SITE is a build of the static site from this checkout.
"""

import asyncio
import secrets
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import serving
from playwright.sync_api import Browser, sync_playwright

from stoher.app import Application, Caller
from stoher.app.clock import SystemClock
from stoher.app.household import file
from stoher.app.household.facts import HOME, Fact
from stoher.app.inline_runner import InlineRunner
from stoher.app.memory_store import MemoryStore
from stoher.terminal.store import FolderStore

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.site.devices import Device
from tests.site.hosting import FileHost
from tools import programs

Work: TypeAlias = dict[str, Callable[[], object]]

SIZES, REPEATS = (10, 10_000), 15
GAMES = ["pig", "yacht", "morris", "goose", "chicago", "ludo", "beetle", "draughts", "fifty", "hooligan"]
PEOPLE = ["Babička", "Táta", "Máma", "Eva", "Jan"]
HOUR = 3_600_000
MERGE = "merge the file"
ONCE = (MERGE, "save everything", "the family's results")
CALLS = {
    "the box's data": "get_overview",
    "the history's data": "list_history",
    "the family's results": "get_statistics",
    "save everything": "save_household",
}


async def ten_games() -> list[Fact]:
    store, random = MemoryStore(), Random(1)
    app = Application(store, InlineRunner(), SystemClock())
    for game in GAMES:
        names = random.sample(PEOPLE, 2)
        table = await app.create_table(Caller("en", household=HOME), game, names=names)
        caller = Caller("en", table["token"])
        state = await app.get_state(caller, table["id"])
        while not state["over"]:
            state = await app.play(caller, table["id"], state["seq"], random.choice(state["actions"]))
    return await store.get_facts(HOME)


def file_with(games: int, facts: Sequence[Fact]) -> str:
    """The ten games again and again, an hour earlier each time."""
    copies = [fact for fact in facts if fact.kind == "person"]
    for hours in range(games // len(GAMES)):
        ids = {fact.id: secrets.token_hex(12) for fact in facts}
        for fact in (fact for fact in facts if fact.kind in ("game", "moves")):
            when = {"time": fact.value["time"] - hours * HOUR} if fact.kind == "game" else {}
            copies.append(Fact(f"{fact.kind}:{ids[fact.id]}", fact.version, fact.value | when))
    return file.write(copies)


@contextmanager
def in_the_terminal(text: str, folder: Path, browser: Browser) -> Iterator[Work]:
    household = Application(FolderStore(folder), InlineRunner(), SystemClock()).household

    def call(method: str, *arguments: Any) -> object:
        return loop.run(getattr(household, method)(Caller("en", household=HOME), *arguments))

    with asyncio.Runner() as loop:
        yield {MERGE: partial(call, "merge_household", text.encode())} | {
            what: partial(call, method) for what, method in CALLS.items()
        }


@contextmanager
def on_a_server(text: str, folder: Path, browser: Browser) -> Iterator[Work]:
    def visit(path: str, route: str) -> None:
        with page.expect_response(f"**/api/household{route}?*") as asked:
            page.goto(path)
        asked.value.finished()

    def fetch(route: str, body: str | None = None) -> None:
        method = "POST" if body else "GET"
        assert page.request.fetch(f"/api/household{route}", method=method, data=body, timeout=0).ok

    with (
        serving.stoher(folder) as server,
        closing(browser.new_page(base_url=f"http://localhost:{server.port}")) as page,
    ):
        page.goto("/")
        routes = ["", "/games", "/statistics", "/file"]
        yield {
            MERGE: partial(fetch, "/files/merge", text),
            "open the box": partial(visit, "/", ""),
            "open the history": partial(visit, "/history", "/games"),
            **{what: partial(fetch, route) for what, route in zip(CALLS, routes, strict=True)},
        }


@contextmanager
def on_the_site(text: str, folder: Path, browser: Browser) -> Iterator[Work]:
    files = FileHost(Path(sys.argv[1]))
    try:
        with closing(Device("chromium", files.url, folder, programs.find, browser)) as device:
            player = device.visit().wait_until_stored()
            player.call("get_overview")
            yield {MERGE: partial(player.call, "merge_household", text=text)} | {
                what: partial(player.call, method) for what, method in CALLS.items()
            }
    finally:
        files.stop()


def milliseconds(work: Callable[[], object], repeats: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began)

    return statistics.median(once() for _ in range(repeats))


def main() -> None:
    facts = asyncio.run(ten_games())
    texts = [file_with(size, facts) for size in SIZES]
    print(f"The file with {SIZES[-1]:,} games has {len(texts[-1]) / 1e6:.1f} MB.")
    report(in_the_terminal, texts, None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.find("Chromium"))
        for host in [on_a_server, *([on_the_site] if sys.argv[1:] else [])]:
            report(host, texts, browser)


def report(host: Callable[..., Any], texts: Sequence[str], browser: Browser | None) -> None:
    times = []
    for text in texts:
        with tempfile.TemporaryDirectory() as folder, host(text, Path(folder), browser) as work:
            times.append({what: milliseconds(work[what], 1 if what in ONCE else REPEATS) for what in work})
    print(host.__name__.replace("_", " ").capitalize())
    for what, few in times[0].items():
        print(
            f"  {what:22}{few:8.0f} ms{times[1][what]:8.0f} ms{times[1][what] / few:8.2f} times", flush=True
        )


if __name__ == "__main__":
    main()
