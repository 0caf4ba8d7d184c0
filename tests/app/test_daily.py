"""The daily games at a table, and what the box and the ending ask about them."""

from datetime import date

import pytest

import stoher
from stoher.engine import Refusal
from tests.app.players import new_table, refusal, table_from
from tests.games.daily_checks import GOLDEN

YACHT = (GOLDEN.parent / "daily-yacht.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("day", ["2027-01-10", "2027-01-11", "2027-01-12"])
def test_the_box_is_shown_the_same_puzzle_on_every_host(full_host, day):
    shown = full_host.call("get_daily_puzzle", None, "cs", date=day)
    table = stoher.daily(day).view(lang="cs")["table"]
    assert (shown["game"], shown["date"]) == ("daily-puzzle", day)
    assert (shown["task"], shown["matches"]) == (table["gist"], table["start"])
    assert shown["difficulty"] == (3 if date.fromisoformat(day).weekday() == 6 else 1)
    assert shown["day"].endswith(f" {day[-2:]}. ledna 2027")


def test_a_bad_date_is_refused(full_host):
    for refused in (
        refusal(full_host.call, "get_daily_puzzle", date="2027-13-01"),
        refusal(full_host.call, "get_puzzle_answers", puzzle_id="daily-puzzle", date="2027-13-01"),
        refusal(new_table, full_host, "daily-puzzle", ["human"], date="2027-13-01"),
    ):
        assert refused.kind is Refusal
        assert "written like 2027-01-31" in refused.detail


def test_the_puzzle_is_solved_by_its_hints(any_host):
    player = new_table(any_host, "daily-puzzle", ["human"], date="2027-01-12")
    assert player.move(player.get_hint()["action"])["winners"] == [0]
    assert player.at_the_rematch().state()["options"]["date"] == "2027-01-12"


def test_its_ending_has_its_own_answers_and_no_next_puzzle(full_host):
    known = full_host.call("get_puzzle_answers", puzzle_id="daily-puzzle", date="2027-01-12")
    solved = stoher.load((GOLDEN.parent / "daily-puzzle.json").read_bytes()).view()["table"]["matches"]
    assert [sorted(answer["matches"]) for answer in known["answers"]] == [sorted(solved)]
    assert (known["complete"], known["following"]) == (True, [])


def test_real_dice_are_refused(any_host):
    refused = refusal(new_table, any_host, "daily-yacht", ["human"], real_dice=True)
    assert refused.detail == "The dice of this game are fixed, and cannot be given."


def test_perfect_play_is_told_only_at_the_end(full_host):
    player = new_table(full_host, "daily-yacht", ["human"], date="2027-01-07")
    assert refusal(player.get_perfect_play).detail == "Finish this game first."
    player.resign(seat=0)
    [score] = stoher.daily("2027-01-07", "yacht").perfect_play().scores
    told = f"Perfect play scores {score} points with the same dice."
    assert player.get_perfect_play() == {"score": score, "text": told}


def test_the_ending_says_when_perfect_play_is_matched_or_beaten(bare_host):
    perfect = stoher.load(YACHT).perfect_play()
    assert table_from(bare_host, perfect.save()).get_perfect_play()["text"].endswith(" So do you!")
    lead = stoher.load(YACHT).scores[0] - perfect.scores[0]
    assert table_from(bare_host, YACHT).get_perfect_play()["text"].endswith(f" You beat it by {lead} points!")
