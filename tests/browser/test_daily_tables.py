"""The tables of the daily games."""

import json

from playwright.sync_api import expect

import stoher
from tests.browser.matchsticks import middle, on_screen

DAY = "2027-01-07"


def test_a_minus_becomes_a_plus_by_dragging_and_the_ending_offers_no_next_puzzle(player):
    table = player.start("daily-puzzle", ["human"], date="2027-01-18")["table"]  # 9 − 0 = 5
    lying = next(match for match in table["matches"] if middle(match) == (1, 1.5))
    player.drag(on_screen(player, *middle(lying)), on_screen(player, 2, 1))
    player.settle(after=0)
    expect(player.page.locator("#why")).to_have_text("That reads 5 + 0 = 5, which is true.")
    expect(player.page.locator("#other-answers button")).to_have_count(3)
    expect(player.page.locator("#next-puzzle")).to_be_hidden()


def test_yacht_ends_with_the_score_of_perfect_play(player):
    perfect = stoher.daily(DAY, "yacht").perfect_play()
    *before, last = (step["action"] for step in json.loads(perfect.save())["log"])
    player.start("daily-yacht", ["human"], played=before, date=DAY)
    player.play(last)
    told = f"Perfect play scores {perfect.scores[0]} points with the same dice. So do you!"
    expect(player.page.locator("#perfect-play")).to_have_text(told)


def test_the_small_picture_holds_the_whole_figure(player):
    player.page.goto("/")
    fits = player.page.evaluate(
        """async () => {
          const { call } = await import("/static/lib/transport.js");
          const { puzzlePicture } = await import("/static/lib/puzzle-picture.js");
          const puzzle = await call("get_daily_puzzle", { date: "2027-01-10" });
          const picture = document.body.appendChild(puzzlePicture(puzzle));
          const [frame, figure] = [picture.viewBox.baseVal, picture.getBBox()];
          const [across, down] = [figure.width / frame.width, figure.height / frame.height];
          return [figure.x > frame.x, figure.y > frame.y, across < 1, 0.7 < down && down < 1];
        }"""
    )
    assert fits == [True] * 4
