"""What a face marks is seen in every engine, and nothing is marked for a move that cannot be made."""

import re

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import stoher
from stoher.web.assets import WEB

# Each is an HTML element or an outermost <svg>. On anything inside an SVG, Safari ignores a CSS filter.
MAY_BE_FILTERED = re.compile(r"(\.button[\w.:-]*|\.die|\.board|\.trophies svg|\.medal|\.glimpse:hover| img)$")
INVITING = """() => [
  ...[...document.querySelectorAll(
    `#face :is([data-playable], .ready, .movable, .may-move, .choice, [role="button"]:not(.spot)),
     #face button:not([aria-disabled="true"], :disabled, [tabindex="-1"]), [data-tool]`,
  )].filter((element) => element.getClientRects().length).map((element) => element.outerHTML.slice(0, 80)),
  ...document.querySelector("main").innerText.match(/\\b(Tap|Drag|Choose|Pick|Press) (?!an answer).*/g) ?? [],
]"""


def test_no_css_filter_is_put_on_a_part_of_a_drawing():
    filtered = [
        selector.strip()
        for path in WEB.parent.rglob("*.css")
        for selectors in re.findall(r"([^{}/]+)\{[^{}]*(?<![\w-])filter:", path.read_text(encoding="utf-8"))
        for selector in selectors.split(",")
    ]
    assert filtered
    assert [selector for selector in filtered if not MAY_BE_FILTERED.search(selector)] == []


def test_webkit_paints_the_matches_at_fault(player_in, tmp_path):
    player = player_in("webkit")

    def marked_pixels():
        player.page.screenshot(path=tmp_path / "table.png")
        with Image.open(tmp_path / "table.png") as picture:
            colours = picture.convert("RGB").getcolors(picture.width * picture.height)
        return sum(count for count, colour in colours if colour == (0xFF, 0x5A, 0x45))

    player.start("puzzle-82", ["human"], played=["remove 1", "remove 2", "remove 3"])
    assert marked_pixels() < 20
    assert player.play("remove 4")["table"]["at_fault"]
    assert marked_pixels() > 200


@pytest.mark.parametrize("mark", ["held", "raised"])
def test_webkit_paints_the_halo_of_a_match(player_in, tmp_path, mark):
    def picture(name, script):
        player.page.evaluate(script, mark)
        player.page.screenshot(path=tmp_path / name)
        with Image.open(tmp_path / name) as taken:
            return taken.convert("L")

    player = player_in("webkit")
    player.start("puzzle-52", ["human"])
    marked = picture("a.png", "(mark) => document.querySelector('.stick').classList.add(mark)")
    bare = picture("b.png", "(mark) => document.querySelector(`.stick.${mark} .halo`).remove()")
    assert sum(ImageChops.difference(marked, bare).histogram()[20:]) > 200


@pytest.mark.parametrize("game", ["puzzle-64", "puzzle-82", "goose", "morris", "backgammon", "yacht", "pig"])
def test_nothing_invites_a_move_at_the_ending_or_in_review(player, game):
    match = stoher.new(game, first=0)
    match.resign(0)
    player.open(game, match.save())
    page = player.page
    assert page.evaluate(INVITING) == []
    page.locator("#start-review").click()
    expect(page.locator("#news li:not(#intro)")).to_have_count(0)  # The first position is on show.
    assert page.evaluate(INVITING) == []
