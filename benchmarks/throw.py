"""How smoothly dice fly, with the CPU slowed four times: `python benchmarks/throw.py [GAME ...]`.

The frames are those of the page's own thread, which paints the dice, from their first move to their last.
Before that they wait in the hand while the page is laid out, which is timed apart.
After each throw the same page is left idle for as long, which shows how much of a figure is the machine's.
"""

import sys
from itertools import pairwise

from browsing import WAITS_FOR_A_PERSON, browser_and_port, first_visit, new_table
from playwright.sync_api import Page

SLOWDOWN = 4
THROWS = 10
FRAME_MILLISECONDS = 1000 / 60
# One die, five, and the most that any game throws.
GAMES = ["pig", "yacht", "basketball"]

# Each painting of the dice clears their canvas. The first shows them in the hand, and the last at rest.
WATCH = """() => {
  const pen = CanvasRenderingContext2D.prototype;
  const [{ clearRect }, paintings] = [pen, []];
  window.flown = new Promise((resolve) => {
    pen.clearRect = function (...area) {
      clearRect.apply(this, area);
      const isFlying = document.querySelector(".die.away");
      if (isFlying) paintings.push([performance.now(), document.timeline.currentTime]);
      else resolve([paintings[1][0] - paintings[0][0], paintings.slice(1).map(([, frame]) => frame)]);
    };
  });
}"""
IDLE = """async (milliseconds) => {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) < times[0] + milliseconds) times.push(await new Promise(requestAnimationFrame));
  return times;
}"""


def summary(runs: list[list[float]]) -> str:
    gaps = [later - earlier for times in runs for earlier, later in pairwise(times)]
    due = round(sum(gaps) / FRAME_MILLISECONDS)
    return f"{1000 * len(gaps) / sum(gaps):4.1f} a second, {due - len(gaps):3} of {due} dropped"


def throw_once(page: Page, game: str) -> tuple[float, list[float], list[float]]:
    """A first throw at a new table: its wait, and the times of its frames and of the still ones after."""
    page.goto(new_table(page, game))
    page.wait_for_selector(WAITS_FOR_A_PERSON, state="attached")
    page.wait_for_selector(".solid-dice")
    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH)
    page.tap('#offers [data-action="roll"]')
    wait, flying = page.evaluate("flown")
    page.wait_for_selector(WAITS_FOR_A_PERSON, state="attached")
    idle: list[float] = page.evaluate(IDLE, flying[-1] - flying[0])
    browser.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return wait, flying, idle


def main(games: list[str]) -> None:
    with browser_and_port() as (browser, port), first_visit(browser, port, device_scale_factor=2) as page:
        for game in games:
            waits, flying, idle = zip(*(throw_once(page, game) for _ in range(THROWS)), strict=True)
            print(f"{game:12} thrown: {summary(list(flying))}; idle: {summary(list(idle))}")
            print(f"{'':12} in the hand for {min(waits):.0f} to {max(waits):.0f} ms", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
