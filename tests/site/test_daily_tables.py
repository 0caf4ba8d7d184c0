"""The daily games, with no network."""

from playwright.sync_api import expect

import stoher
from tests.games.daily_checks import GOLDEN


def test_the_puzzle_is_solved_and_yacht_is_compared_with_perfect_play(player):
    player.start("daily-puzzle", ["human"], date="2027-01-11")
    assert player.play_to_the_end()["winners"] == [0]
    expect(player.find("#other-answers button")).to_have_count(2)

    record = (GOLDEN.parent / "daily-yacht.json").read_text(encoding="utf-8")
    player.page.goto(f"/tables/{player.call('import_game', text=record, number=1)['id']}")
    [score] = stoher.load(record).perfect_play().scores
    expect(player.find("#perfect-play")).to_contain_text(f"Perfect play scores {score} points")
