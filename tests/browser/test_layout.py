"""Every table fits every screen, in every engine. Without `--survey`, a sample."""

import json
import math

import pytest

import stoher
from tests.browser.engines import ENGINES
from tests.browser.layout import GAMES, NAMES, SIZES, inspect, records, seat_counts
from tests.browser.matchsticks import on_screen

TABLES = [(game, seats) for game in GAMES.values() for seats in seat_counts(game)]
SAMPLE = [("chromium", "chess")]
ONE_IN = {"board": 3, "dice": 11, "matchsticks": 56}
IN_WEBKIT = [game for game in GAMES.values() if game.number % ONE_IN[game.kind] == 0]


@pytest.mark.survey(
    ("engine", "game", "seats"),
    [(engine, *table) for engine in ENGINES for table in TABLES],
    sample=[(engine, GAMES[name], GAMES[name].players[-1]) for engine, name in SAMPLE],
)
def test_a_table_fits_every_screen(inspection_in, engine, game, seats):
    inspection = inspection_in(engine)
    inspection.look_at_table(game, seats)
    inspection.conclude()


@pytest.mark.parametrize("game", IN_WEBKIT, ids=lambda game: game.id)
def test_a_table_fits_one_of_the_screens_in_webkit(inspection_in, game):
    inspection = inspection_in("webkit", [SIZES[game.number % len(SIZES)]])
    inspection.look_at_table(game, game.players[-1], lessons=False)
    inspection.conclude()


@pytest.mark.parametrize(
    ("part", "damage", "fault"),
    [
        (".board", "height: 120%; width: 120%", "cut off"),
        ("#table", "min-height: 45rem", "not in view: #offers button"),
        ("#prompt", "height: 0.5em; min-height: 0; overflow: hidden", "cut off"),
        (".bar", "translate: 3rem", "off the screen"),
        ("#turn", "position: relative; top: 1.3em", "overlapping"),
        ("#undo", "width: 30px; min-width: 0", "too small to touch"),
        (".player .name", "max-width: 1em", "cut off"),
    ],
)
def test_the_check_finds_each_kind_of_fault(player_in, part, damage, fault):
    player = player_in("chromium", SIZES[1])
    player.start("morris", ["human", "human"])
    assert inspect(player.page, "#offers button")["faults"] == []
    player.page.evaluate("([part, damage]) => document.querySelector(part).style = damage", [part, damage])
    assert any(found.startswith(fault) for found in inspect(player.page, "#offers button")["faults"])


@pytest.mark.parametrize("number", [47, 52, 67])
def test_a_puzzle_has_long_matches_on_a_phone_on_its_side(player_in, number):
    player = player_in("webkit", SIZES[4], language="cs")
    player.start(f"puzzle-{number}", ["human"])
    assert math.dist(on_screen(player, 0, 0), on_screen(player, 1, 0)) > 44


def test_a_table_follows_a_phone_that_is_turned_and_turned_back(player_in):
    player = player_in("webkit", SIZES[3])
    player.start("puzzle-56", ["human"])
    for size in (SIZES[4], SIZES[3]):
        player.page.set_viewport_size(size)
        assert inspect(player.page, "#offers button")["faults"] == []


def test_many_winners_are_counted_and_lit_rather_than_named(player_in):
    match = stoher.new("buck-dice", 12, names=NAMES, seed=1)
    while not match.over:
        match.play(match.actions()[-1])
    player = player_in("webkit", SIZES[0], language="cs")
    player.open("buck-dice", match.save())
    assert player.read("#headline") == ["O výhru se dělí 11 hráčů!"]
    assert len(player.read(".player.winner")) == 11
    assert inspect(player.page, "#headline", "#again")["faults"] == []


@pytest.mark.parametrize("seats", [4, 6, 12])
def test_every_computer_is_named_in_full_in_the_opening_throw(player_in, seats):
    player = player_in("webkit", SIZES[0])
    player.start("pig", ["human", *["easy"] * (seats - 1)])
    assert player.read(".opening .name") == player.state["names"]
    assert player.read(".opening .name", "scrollWidth") == player.read(".opening .name", "clientWidth")


@pytest.mark.parametrize("seats", [2, 4, 12])
def test_the_lamps_of_a_linked_table_cover_nothing(player_in, seats):
    player = player_in("chromium", SIZES[0], language="cs")
    table = player.start("pig", ["human", *["open"] * (seats - 1)], first=0)["id"]
    for name in NAMES[1:seats]:
        player.call(f"/api/tables/{table}/seats", json.dumps({"name": name}))
    player.page.reload()
    player.wait_for(".player:last-child .lamp")
    assert inspect(player.page, ".player .lamp", ".player .name")["faults"] == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_score_sheet_of_twelve_fits_and_so_do_the_throws_left(player_in, size):
    player = player_in("webkit", size, language="cs")
    player.start("yartee", ["human"] * 12, NAMES, played=["roll"], first=0)
    opener = '#dock [data-opens="score-sheet"]'
    assert inspect(player.page, ".throws-left", opener)["faults"] == []
    player.activate(opener)
    assert inspect(player.page, "#score-sheet tbody th")["faults"] == []


def test_the_stars_of_peg_solitaire_cover_no_hole(player_in):
    player = player_in("webkit", SIZES[0])
    player.open("peg-solitaire", records(GAMES["peg-solitaire"], 1)[-1])
    lowest_star, highest_hole = player.page.evaluate(
        """() => [
          document.querySelector(".grade :nth-child(3)").getBoundingClientRect().bottom,
          document.querySelector("[data-spot='d7']").getBoundingClientRect().top,
        ]"""
    )
    assert 0 < lowest_star < highest_hole


_SHOW_NOTICE = """(text) => {
  const notice = document.querySelector("#notice");
  notice.innerHTML = `<p>${text}</p><button class="button">Ne</button><button class="button">Ano</button>`;
  notice.hidden = false;
}"""


@pytest.mark.survey(
    ("moment", "needed"), [(1, "#turn"), (2, "#again"), (2, "#review-done")], sample=[(1, "#turn")]
)
def test_a_question_from_another_screen_leaves_the_board_and_the_buttons(inspection_in, moment, needed):
    def stages(*needed):
        return {size: found["stage"] for size, found in inspection.look("notice", *needed).items()}

    inspection = inspection_in("webkit", [SIZES[0], SIZES[1], SIZES[4]])
    inspection.player.open("morris", records(GAMES["morris"], 2)[moment])
    before = stages()
    if needed == "#review-done":
        inspection.player.activate("#start-review")
        inspection.player.wait_for("#review-chart:not([hidden])")
    inspection.page.evaluate(_SHOW_NOTICE, f"{NAMES[1]} chce vrátit tah.")
    assert stages("#notice button", needed) == before
    inspection.conclude()
