"""The four levels have names and faces, wherever the page shows a computer player."""

import pytest
from playwright.sync_api import expect

from stoher import ai
from stoher.games.chess import RATINGS
from tests.browser.layout import LOWEST, NARROWEST, needed_in_play

_KIT = """async () => {
  const kit = new URL("kit/animals.js", document.querySelector("script[src$='/game.js']").src);
  const { LEVELS, animalFace, animalName, levelWord, medal } = await import(kit);
  const pictures = [animalFace, medal].flatMap((draw) => LEVELS.map((level) => draw(level)));
  for (const picture of pictures)
    await Object.assign(new Image(), { src: picture.querySelector("image").href.baseVal }).decode();
  return LEVELS.map((level) => [level, animalName(level), levelWord(level)]);
}"""


def faces(page, within):
    return page.locator(f"{within} .animal").evaluate_all("faces => faces.map((face) => face.dataset.level)")


def test_each_level_has_a_name_and_pictures_that_a_browser_can_draw(player):
    player.page.goto("/games/pig?lang=cs")
    levels, names, words = zip(*player.page.evaluate(_KIT), strict=True)
    assert levels == tuple(ai.LEVELS)
    assert names == ("Kuře", "Zajíc", "Liška", "Sova")
    assert words == ("slabé", "střední", "silná", "mistr")


def test_an_opponent_is_chosen_by_its_face_and_keeps_it_to_the_end(player):
    page = player.page
    page.goto("/games/morris")
    page.get_by_role("button", name="Chick easy").click()
    expect(page.locator("#opponents [aria-pressed=true] b")).to_have_text("Chick")
    expect(page.locator("#line-up")).to_have_text("Player 1, Chick")
    with page.expect_navigation():
        page.locator("#play").click()
    assert player.settle()["seats"] == ["human", "easy"]
    expect(page.locator("#players .called small")).to_have_text("easy")
    assert faces(page, "#players") == ["easy"]

    for name in ("Menu", "Resign", "Yes"):
        page.get_by_role("button", name=name).click()
    expect(page.locator("#headline")).to_have_text("Chick wins!")
    assert faces(page, "#headline") == ["easy"]


def test_the_set_up_names_several_computers_as_the_table_will(player):
    page = player.page
    state = player.sit_down("pig", ["human", "easy", "hard", "easy", "easy"], ["Eva", "Pip"], first=0)
    assert state["names"] == ["Eva", "Pip", "Fox", "Chick 2", "Chick 3"]
    assert faces(page, "#players") == ["easy", "hard", "easy", "easy"]
    page.goto("/games/pig")
    expect(page.locator("#line-up")).to_have_text(", ".join(state["names"]))
    expect(page.locator("#opponents")).to_be_hidden()


def test_no_level_is_promised_in_a_game_without_choices(player):
    player.page.goto("/games/beetle")
    expect(player.page.locator("#opponents button")).to_have_text(["Chick", "Hare", "Fox", "Owl"])


def test_the_evenings_computer_is_an_animal(player):
    page = player.page
    page.goto("/evening")
    page.locator("#newcomer").fill("Eva")
    page.locator("#computer").select_option(label="Fox: hard")
    page.locator("#propose").click()
    expect(page.locator("#standing .name")).to_have_text(["Eva", "Fox"])
    assert faces(page, "#standing") == ["hard"]


@pytest.mark.parametrize(("game", "animals"), [("morris", 1), ("pig", 2), ("pig", 7)])
def test_animals_fit_the_smallest_screens(inspection_in, game, animals):
    inspection = inspection_in("chromium", [NARROWEST, LOWEST])
    state = inspection.player.start(game, ["human", *["medium"] * animals], first=0)
    inspection.look(f"animals-{game}-{animals}", *needed_in_play(state))
    inspection.conclude()


def test_the_slider_sets_a_chameleon_between_the_levels(player):
    page = player.page
    page.goto("/games/chess")
    expect(page.locator("#opponents .elo")).to_have_text([f"≈ {rating}" for rating in RATINGS.values()])
    page.locator("summary").click()
    slider = page.get_by_role("slider")
    slider.fill(str(RATINGS["hard"]))
    expect(page.locator("#opponents [aria-pressed=true] b")).to_have_text("Fox")
    slider.press("ArrowRight")
    rating = RATINGS["hard"] + 100
    expect(page.locator("#line-up")).to_have_text(f"Player 1, Chameleon {rating}")
    with page.expect_navigation():
        page.locator("#play").click()
    assert player.settle()["seats"] == ["human", f"elo-{rating}"]
    assert faces(page, "#players") == [f"elo-{rating}"]
    page.goto("/games/morris")
    expect(page.locator("#line-up")).to_have_text("Player 1, Hare")
