"""Every page but the table fits every screen, in every engine. Without `--survey`, a sample."""

from itertools import product

import pytest

from tests.browser.days import solution
from tests.browser.engines import ENGINES
from tests.browser.households import DROP, move_in, saved_family
from tests.browser.layout import GAMES, LOWEST, NAMES, NARROWEST, SIZES
from tests.running import running_server

# A card that is out of sight is not laid out, and so could not be measured.
_LAY_OUT_EVERY_CARD = """() => {
  for (const card of document.querySelectorAll(".card")) card.style.contentVisibility = "visible";
}"""
_SEARCH = """(typed) => {
  const field = document.querySelector("[name=search]");
  field.value = typed;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}"""
_WELCOME = """async (names) => {
  await fetch("/join", { method: "HEAD" }); // Any page gives the household's cookie.
  const [method, headers] = ["POST", { "Content-Type": "application/json" }];
  for (const name of names) {
    const answer = await fetch("/api/household/people", { method, headers, body: JSON.stringify({ name }) });
    if (answer.ok) localStorage["stoher:household"] = await answer.text();
  }
}"""
_FILL_THE_TABLE = """async (names) => {
  document.querySelector("details").open = true;
  for (const _ of names) document.querySelector("#add-seat:not([hidden])")?.click();
  for (const [seat, field] of document.querySelectorAll("#seats input").entries()) {
    field.value = names[seat];
    field.dispatchEvent(new Event("input"));
  }
  document.querySelector("#even-out").click();
  document.activeElement.blur();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame); // Firefox is late to scroll to the focus.
  scrollTo(0, 0);
}"""
_OPEN_THE_SHELF = """() => {
  for (const details of document.querySelectorAll("details")) details.open = true;
}"""
# The words in a field have no rectangle to compare. A name, which may be of any length, is let off.
_FAULTS_IN_FIELDS = """() => [...document.querySelectorAll("select, textarea, input")].flatMap((field) => {
  if (!field.checkVisibility() || field.matches("[type=checkbox], [type=radio]")) return [];
  const { fontSize, fontWeight, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
  if (parseFloat(fontSize) < 16) return [`an iPhone zooms in on ${field.outerHTML}`];
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const options = [...(field.options ?? [])].slice(0, field.id === "starter" ? 1 : undefined);
  return [field.placeholder ?? "", ...options.map((option) => option.text)]
    .filter((text) => pen.measureText(text).width > room + 1)
    .map((text) => `cut off in a field: ${text}`);
})"""


def look(inspection, name, *needed):
    inspection.page.evaluate(_LAY_OUT_EVERY_CARD)
    inspection.look(f"000-{name}", *needed)
    inspection.page.set_viewport_size(NARROWEST)
    inspection.faults += [f"{name}: {fault}" for fault in inspection.page.evaluate(_FAULTS_IN_FIELDS)]


@pytest.fixture
def inspection(inspection_in, engine, survey_folder):
    """The sample has the two hardest screens."""
    return inspection_in(engine, SIZES if survey_folder else [LOWEST, NARROWEST])


@pytest.mark.survey("engine", ENGINES, sample=["webkit"])
def test_the_box_fits_every_screen(inspection):
    player, page = inspection.player, inspection.page
    page.goto("/")
    at_hand = ["[name=search]", "#surprise", '[data-tray="matchsticks"]', "#open-the-menu"]
    player.wait_for(".picture svg:not(.icon)")
    look(inspection, "box", *at_hand, "[data-daily]", "#favourites a")
    for game, seats in [("yacht", 1), ("ship-captain-crew", 12)]:
        player.start(game, ["human"] * seats, NAMES[:seats], played=["roll"])
    page.goto("/")
    player.wait_for("#unfinished li + li")
    player.activate("#unfinished li:last-child button")
    player.wait_for("#unfinished .gone")
    page.evaluate("() => scrollTo(0, 0)")
    look(inspection, "box-unfinished", *at_hand, "#unfinished strong", "[data-daily] .picture")
    player.activate("#show-filters")
    look(inspection, "box-filters", "[name=players]", "[name=noStakes]")
    player.activate("#open-the-menu")
    look(inspection, "box-menu", ".extras a")
    player.activate("#box-menu .dialog-head button")
    player.activate("#show-filters")
    for typed, needed in [("trojúhelník", ".card"), ("qq", "#nothing-found")]:
        page.evaluate(_SEARCH, typed)
        look(inspection, f"box-search-{len(typed)}", "[name=search]", needed)
    inspection.conclude()


@pytest.mark.survey("engine", ENGINES, sample=["webkit"])
def test_the_daily_page_and_a_daily_ending_fit_every_screen(inspection):
    player, page, day = inspection.player, inspection.page, "2026-01-05"
    player.start("daily-puzzle", ["human"], NAMES[:1], played=solution(day), date=day)
    look(inspection, "daily-ending", "#share", "#again", "#to-the-calendar")
    page.evaluate("(name) => localStorage.setItem('stoher:last-alone', JSON.stringify(name))", NAMES[0])
    page.goto(f"/daily?day={day}")
    player.wait_for("body:has(#streak:not(:empty)):has(.picture svg:not(.icon)):has(#people button)")
    player.activate("summary")
    look(inspection, "daily", '[data-daily="daily-puzzle"]', '[data-daily="daily-yacht"]')
    inspection.conclude()


@pytest.mark.survey("engine", ENGINES, sample=["webkit"])
def test_the_other_pages_fit_every_screen(inspection):
    player, page = inspection.player, inspection.page
    page.goto("/join")
    look(inspection, "join", "#code", "#join button")
    page.goto("/print")
    look(inspection, "print", ".printables h2")
    for people in ([], NAMES):
        page.evaluate(_WELCOME, people)
        page.goto("/evening")
        look(inspection, f"evening-{len(people)}", "#propose")
    player.activate("#propose")
    look(inspection, "evening-under-way", "#go-on")
    inspection.conclude()


@pytest.mark.survey("engine", ENGINES, sample=["webkit"])
def test_the_familys_pages_fit_every_screen(inspection, tmp_path):
    """On a server of its own, which has an address for the QR code."""
    player, page = inspection.player, inspection.page

    def tap_and_look(selector, name, *needed):
        player.activate(selector)
        player.wait_for(f"dialog[open] {needed[0]}:not([hidden])")
        look(inspection, f"family-{name}", *needed)

    with running_server(tmp_path, 0, "--public-url", "https://games.example") as server:
        move_in(page, server.url)
        player.wait_for(".tallies li")
        look(inspection, "family", "#family h2")
        tap_and_look("#family li:first-child button", "person", "#name", "#editing .primary")
        tap_and_look("#find-double", "double", "#doubles button")
        tap_and_look("#doubles button:last-child", "question", "#yes", "#question")
        tap_and_look("#show-devices", "devices", "#device-list b", "#add-device")
        tap_and_look("#add-device", "invitation", ".qr")
        code = player.read("#way-to-family .code")[0]
        page.goto(player.read(".glimpse", "href")[0])
        player.wait_for("[data-state]")
        page.evaluate(_OPEN_THE_SHELF)
        look(inspection, "shelf", "#owner", "#tried")
        page.goto(f"{server.url}/history")
        player.wait_for(".entry")
        look(inspection, "history", "#person", "#game", ".entry h3")

        # Under another name the server gives another cookie, as it would to another device.
        elsewhere = server.url.replace("127.0.0.1", "localhost")
        page.goto(f"{elsewhere}/join?lang=cs#{code}")
        player.wait_for("#family:not([hidden])")
        look(inspection, "join-a-family", "#members")
        page.goto(f"{elsewhere}/family")
        player.wait_for("#nobody-yet:not([hidden])")
        page.evaluate(DROP, list(saved_family().encode()))
        player.wait_for("#merge:not([hidden])")
        look(inspection, "family-file", "#merging-holds", "#merge")
    inspection.conclude()


@pytest.mark.survey(
    ("engine", "game"),
    list(product(ENGINES, GAMES.values())),
    sample=[("webkit", GAMES[game]) for game in ("draughts", "baseball", "ship-captain-crew", "puzzle-65")],
)
def test_the_set_up_fits_every_screen(inspection, game):
    page = inspection.page
    page.evaluate(_WELCOME, NAMES)
    page.goto(f"/games/{game.id}")
    look(inspection, f"set-up-{game.number:03}", "#play")
    if game.players[-1] > 1:
        page.evaluate(_FILL_THE_TABLE, NAMES)
        look(inspection, f"set-up-{game.number:03}-full", "#play")
    inspection.conclude()
