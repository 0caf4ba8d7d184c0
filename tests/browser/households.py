"""A family with a past, as a file from "Save everything"."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache

from tests.app.hosts import BareApplication
from tests.app.household.homes import Home

GRANNY, DAD, EVA = "Nejmilejší prababička Květoslava", "Táta", "<b>Eva</b>"
FINISHED = 23

DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "family.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
_MERGE = """async (body) => {
  const headers = { "Content-Type": "application/octet-stream" };
  return (await fetch("/api/household/files/merge", { method: "POST", headers, body })).ok;
}"""


@cache
def saved_family():
    # Playwright's event loop has this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(_play).result()


def move_in(page, url=""):
    """Give the browser that family, and leave it at the family's page."""
    page.goto(f"{url}/join")  # For the cookie.
    assert page.evaluate(_MERGE, saved_family())
    page.goto(f"{url}/family")


def _play():
    with closing(BareApplication()) as application:
        home = Home(application.with_a_new_household())
        for winner, loser in [(GRANNY, DAD)] * 7 + [(DAD, GRANNY)] * 5 + [(EVA, DAD)] * 2:
            home.win(winner, loser)
        for level in ("easy", "medium", "hard", "best"):
            home.meet(GRANNY, level)
        home.table(DAD, game="daily-yacht", date="2026-01-05").resign(seat=0)
        home.score(GRANNY, hits=2)
        home.score(GRANNY, hits=3)
        home.score(None, hits=1)
        home.meet(EVA, "hard", hint=True)
        home.table(DAD, EVA, game="chess").move("e2e4")
        return home.file().decode()
