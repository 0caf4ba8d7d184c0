"""What the page's benchmarks share: Chromium, a server, and a table to sit at."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import serving
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from stoher.registry import find_game

sys.path.insert(0, str(Path(__file__).parent.parent))
from tools import programs

PHONE: ViewportSize = {"width": 390, "height": 844}
WAITS_FOR_A_PERSON = '#table[aria-busy="false"] #hint[aria-disabled="false"]'


@contextmanager
def browser_and_port() -> Iterator[tuple[Browser, int]]:
    chromium = programs.find("Chromium") or sys.exit(programs.how_to_get("Chromium"))
    with (
        tempfile.TemporaryDirectory() as folder,
        serving.stoher(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"]), server.port


@contextmanager
def first_visit(browser: Browser, port: int, device_scale_factor: int = 1) -> Iterator[Page]:
    """A browser that has never been here. It reads Czech, whose pages are the longer."""
    url = f"http://{serving.HOST}:{port}"
    with browser.new_context(
        base_url=url, viewport=PHONE, locale="cs", has_touch=True, device_scale_factor=device_scale_factor
    ) as context:
        yield context.new_page()


def table_for_people(game: str) -> dict[str, Any]:
    counts = find_game(game).player_counts
    seats = ["human"] * (2 if 2 in counts else counts[0])
    options = {"first": 0} if "first" in find_game(game).options() else {}
    return {"game": game, "seats": seats, "options": options}


def new_table(page: Page, game: str) -> str:
    """Gives the address of a table at which this browser has every seat."""
    made = page.request.post("/api/tables", data=table_for_people(game)).json()
    seat = json.dumps({"token": made["token"], "game": game})
    page.add_init_script(f"localStorage['stoher:table:{made['id']}'] ??= '{seat}'")
    return f"/tables/{made['id']}"
