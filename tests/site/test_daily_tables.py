"""The daily games, with no network."""

import pytest
from playwright.sync_api import expect

import stoher
from tests.games.daily_checks import GOLDEN


@pytest.mark.survey
def test_the_puzzle_is_solved_and_yacht_is_compared_with_perfect_play(player):
    player.start("daily-puzzle", ["human"], date="2027-01-11")
    assert player.play_to_the_end()["winners"] == [0]
    expect(player.find("#other-answers button")).to_have_count(2)

    record = (GOLDEN.parent / "daily-yacht.json").read_text(encoding="utf-8")
    player.page.goto(f"/tables/{player.call('import_game', text=record, number=1)['id']}")
    [score] = stoher.load(record).perfect_play().scores
    expect(player.find("#perfect-play")).to_contain_text(f"Perfect play scores {score} points")


@pytest.mark.survey
def test_the_box_leads_to_todays_puzzle_and_its_ending_to_the_calendar(player):
    player.wait_for(".picture svg:not(.icon)")
    player.click('[data-daily="daily-puzzle"]')
    day = player.settle()["options"]["date"]
    player.play_to_the_end()
    player.click("#to-the-calendar")
    player.wait_for(f'#weeks [data-key="{day}"][aria-pressed="true"] .done')
    expect(player.find("#line")).to_contain_text("puzzle solved")
    player.click("a.back")
    player.wait_for('#today [data-daily="daily-puzzle"][data-state="done"]')
