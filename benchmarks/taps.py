"""How soon a tap shows its effect, with the CPU slowed four times: `python benchmarks/taps.py [GAME ...]`.

With `--site DIR` it taps a build of the static site, and else the server's page.

The time runs from the lifting of the finger to the end of the first frame in which the table has changed or
begun to move. A pressed or dimmed button does not count, but dice that shake for the throw do.
"""

import argparse
import statistics
from collections.abc import Iterator
from pathlib import Path
from random import Random

from browsing import WAITS_FOR_A_PERSON, browser_and_port, first_visit, new_table, table_for_people
from playwright.sync_api import Frame, Locator, Page

import stoher
from tests.site.devices import SHOWN, SitePlayer
from tests.site.hosting import FileHost

SLOWDOWN = 4
TAPS_A_TABLE = 4
TARGET = 100
# One puzzle of each manner: on a grid, laid freely, with the most moves, and in three dimensions.
PUZZLES = ["puzzle-52", "puzzle-59", "puzzle-75", "puzzle-71"]
SETTLING_MILLISECONDS = 450  # A quicker second tap would be taken for a double one.
# The least that any page could take, which shows how much of a figure is the machine's.
BARE_PAGE = """<p id="prompt"></p><button onclick="this.previousSibling.append('.')">Tap</button>"""

WATCH = """() => {
  window.shown = new Promise((resolve) => {
    let lifted;
    addEventListener("pointerup", (event) => { lifted = event.timeStamp }, { capture: true, once: true });
    const changed = () => {
      if (!lifted) return;
      // At any lower priority, the page's later work would be counted too.
      const afterTheFrame = () => resolve(performance.now() - lifted);
      requestAnimationFrame(() => scheduler.postTask(afterTheFrame, { priority: "user-blocking" }));
      stop();
    };
    const watcher = new MutationObserver(changed);
    for (const part of document.querySelectorAll("#face, #news, #prompt, dialog, .cards"))
      watcher.observe(part, { subtree: true, childList: true, attributes: true });
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) { changed(); return animate.apply(this, how) };
    const stop = () => { watcher.disconnect(); Element.prototype.animate = animate };
    setTimeout(resolve, 5000, Infinity);
  });
}"""


class ServersPage:
    def __init__(self, tab: Page) -> None:
        self.tab = tab

    def open(self, path: str) -> Frame:
        self.tab.goto(path, wait_until="networkidle")
        return self.tab.main_frame

    def sit_down(self, game: str) -> Frame:
        self.tab.goto(new_table(self.tab, game))
        return self.tab.main_frame


class StaticSite:
    def __init__(self, tab: Page, url: str) -> None:
        self.tab, self.player = tab, SitePlayer(tab, url)
        tab.goto(url)
        self.player.wait_until_stored()

    def open(self, path: str) -> Frame:
        self.player.page.goto(path)
        self.tab.wait_for_timeout(SETTLING_MILLISECONDS)
        frame = self.tab.locator(SHOWN).element_handle().content_frame()
        assert frame
        return frame

    def sit_down(self, game: str) -> Frame:
        return self.open(f"/tables/{self.player.call('create_table', **table_for_people(game))['id']}")


def tap(page: Frame, target: Locator) -> float:
    box = target.bounding_box()
    assert box
    browser = page.page.context.new_cdp_session(page.page)
    page.evaluate(WATCH)
    browser.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    milliseconds: float = page.evaluate("shown")
    browser.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return milliseconds


def taps_at_a_table(page: Frame, game: str) -> Iterator[float]:
    """The main button if there is one, and else anything that may be played."""
    random = Random(game)
    for _ in range(TAPS_A_TABLE):
        page.wait_for_selector(f"{WAITS_FOR_A_PERSON}, #ending:not([hidden])", state="attached")
        page.wait_for_timeout(SETTLING_MILLISECONDS)
        if page.locator("#ending").is_visible():
            return
        main, pieces, others = (
            page.locator(selector).all()
            for selector in ('#offers .primary[aria-disabled="false"]', "#face [data-playable]", "#offers *")
        )
        yield tap(page, random.choice(main or pieces or others[:1]))


def taps_at_a_bare_page(page: Frame) -> Iterator[float]:
    page.goto("about:blank")
    page.set_content(BARE_PAGE)
    for _ in range(3 * TAPS_A_TABLE):
        page.wait_for_timeout(SETTLING_MILLISECONDS)
        yield tap(page, page.locator("button"))


def measure(box: ServersPage | StaticSite, games: list[str]) -> None:
    times: list[float] = []
    for game in games:
        page = box.sit_down(game)
        times += (taps := list(taps_at_a_table(page, game)))
        print(f"{game:20}", *(f"{each:4.0f}" for each in taps), flush=True)
    page.wait_for_selector('#table[aria-busy="false"]')
    print(f"Opening the rules: {tap(page, page.locator('[data-opens=rules]')):.0f} ms")
    page = box.open("/")
    page.locator("#show-filters").click()
    print(f"A filter in the box: {tap(page, page.locator('[name=noStakes]')):.0f} ms")
    bare = list(taps_at_a_bare_page(box.tab.main_frame))
    print(f"A page of one button: median {statistics.median(bare):.0f} ms, slowest {max(bare):.0f} ms")
    print(f"{len(times)} taps at tables: median {statistics.median(times):.0f} ms", end=", ")
    print(f"slowest {max(times):.0f} ms, {sum(each <= TARGET for each in times)} within {TARGET} ms")


def main() -> None:
    usual = [*(game.id for game in stoher.catalog() if game.kind != "matchsticks"), *PUZZLES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=usual)
    parser.add_argument("--site", type=Path)
    given = parser.parse_args()
    with browser_and_port() as (browser, port), first_visit(browser, port) as tab:
        measure(StaticSite(tab, FileHost(given.site).url) if given.site else ServersPage(tab), given.games)


if __name__ == "__main__":
    main()
