"""Photograph the box and every game, as contact sheets: `python -m tests.browser.walk FOLDER [GAME ...]`.

Each game is shown at its start, in its middle and at its end, on a phone and a desktop, in both languages and
themes. `--only phone-cs-dark` takes one of those eight. What can be found without eyes is printed.
"""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

import stoher
from tests.browser.conftest import opened
from tests.browser.player import DESKTOP, PHONE
from tests.running import running_server
from tools import programs

SIZES = {"phone": PHONE, "desktop": DESKTOP}
LOOKS = ["-".join(look) for look in product(SIZES, ("cs", "en"), ("light", "dark"))]
# Pictures across a sheet, their width, and how many a sheet holds.
SHEETS = {"phone": (9, 230, 27), "desktop": (3, 620, 15)}
LONGEST_GAME = 400

_FAULTS = """() => [...document.querySelectorAll("main :is(h2, p, button, a), h1")].flatMap((element) => {
  const { right, bottom, width } = element.getBoundingClientRect();
  if (width < 2 || !element.checkVisibility() || element.closest(".news, .face, .other-answers")) return [];
  const outside = right > innerWidth + 1 || bottom > innerHeight + 1;
  const clipped = element.scrollWidth > element.clientWidth + 1;
  const fault = outside ? "off the screen" : clipped && "clipped";
  return fault ? [`${fault}: ${element.textContent.trim()}`] : [];
})"""


def moments(game):
    players = min(game.players, key=lambda count: abs(count - 3))
    names = ["Babička", "Eliška", "Vojta"][:players]
    match, records = stoher.new(game.id, players, names=names, seed=game.number), []
    while not match.over:
        records.append(match.save())
        if len(records) == LONGEST_GAME:
            for seat in range(1, players):
                match.resign(seat)
        else:
            match.play(match.hint("easy").action)
    return {"start": records[0], "middle": records[len(records) // 2], "end": match.save()}


def photograph(player, game, looks, folder):
    page = player.page
    for order, (moment, record) in enumerate(moments(game).items()):
        table = page.request.post("/api/files/1/table", data=record.encode()).json()
        remembered = {"token": table["token"], "game": game.id, "names": [], "seen": 0, "opened": True}
        page.evaluate(
            "([id, table]) => { localStorage[`stoher:table:${id}`] = JSON.stringify(table) }",
            [table["id"], remembered],
        )
        for look in in_turn(player, f"/tables/{table['id']}", looks):
            page.screenshot(path=folder / look / f"{game.number:03}-{order}-{moment}.png")
            sideways = ["scrolls sideways"] if player.scrolls_sideways() else []
            for fault in [*sideways, *page.evaluate(_FAULTS), *player.unexpected_errors()]:
                print(game.id, moment, look, fault, flush=True)


def in_turn(player, path, looks):
    page = player.page
    for look in sorted(looks, key=lambda look: look.split("-")[1]):
        size, language, theme = look.split("-")
        page.set_viewport_size(SIZES[size])
        page.emulate_media(color_scheme=theme)
        if not page.url.endswith(f"{path}?lang={language}"):
            page.goto(f"{path}?lang={language}")
            page.locator('#table[aria-busy="false"], .box').wait_for()
        yield look


def contact_sheets(browser, folder, look):
    across, width, most = SHEETS[look.partition("-")[0]]
    pictures = sorted((folder / look).glob("*.png"))
    page = browser.new_page(viewport={"width": across * (width + 4), "height": 100})
    for first in range(0, len(pictures), most):
        shown = (
            f"<img src='{path.name}' width={width} hspace=2 vspace=2>" for path in pictures[first:][:most]
        )
        sheet = folder / look / "sheet.html"
        sheet.write_text(f"<body style='margin: 0; font-size: 0'>{''.join(shown)}", encoding="utf-8")
        page.goto(sheet.resolve().as_uri())
        page.screenshot(path=folder / f"{look}-{first // most + 1:02}.png", full_page=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="*", help="Ids or numbers. By default, all.")
    parser.add_argument("--only", action="append", choices=LOOKS)
    wanted = parser.parse_args()
    looks = wanted.only or LOOKS
    with (
        tempfile.TemporaryDirectory() as data,
        running_server(data) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=programs.find("Chromium"), args=["--disable-gpu"]
        )
        player = opened(browser, server.url)
        for look in in_turn(player, "/", looks):
            player.page.screenshot(path=wanted.folder / f"{look}-00.png")
        for game in stoher.catalog():
            if not wanted.games or {game.id, str(game.number)} & set(wanted.games):
                photograph(player, game, looks, wanted.folder)
        for look in looks:
            contact_sheets(browser, wanted.folder, look)


if __name__ == "__main__":
    main()
