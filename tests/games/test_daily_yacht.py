"""Yacht with the day's dice."""

import json
from collections import Counter
from datetime import date
from itertools import product
from random import Random

import pytest
from scipy.stats import chisquare

import stoher
from stoher.games.yacht.daily import row_of_faces
from tests.games.daily_checks import GOLDEN, days_from

DAY = "2027-01-07"


def throws_in(match):
    """By turn and throw."""
    turn = throw = 0
    for step in json.loads(match.save())["log"]:
        if "dice" in step:
            yield (turn, throw), tuple(step["dice"])
        turn, throw = (turn, throw + 1) if "dice" in step else (turn + 1, 0)


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_kept_or_taken_back_each_throw_comes_from_its_own_row(seed):
    match, random = stoher.new("daily-yacht", date=DAY, seed=seed), Random(seed)
    while not match.over:
        match.play(random.choice(match.actions()))
        if random.random() < 0.2:
            match.undo()
    throws = dict(throws_in(match))
    assert {turn for turn, _ in throws} == set(range(12))
    assert throws == {place: row_of_faces(DAY, *place)[: len(faces)] for place, faces in throws.items()}


def test_a_year_of_rows_is_fair():
    rows = [
        row_of_faces(str(day), turn, throw)
        for day, turn, throw in product(days_from(date(2027, 1, 1), 365), range(12), range(3))
    ]
    for die in range(4):
        pairs = Counter(row[die : die + 2] for row in rows)
        assert len(pairs) == 36
        assert chisquare(list(pairs.values())).pvalue > 0.001


def test_a_stored_game_opens_and_one_with_other_dice_does_not():
    text = (GOLDEN.parent / "daily-yacht.json").read_text(encoding="utf-8")
    assert stoher.load(text).scores == [218]
    with pytest.raises(ValueError, match=r"damaged at step 1\. The dice of this game are fixed"):
        stoher.load(text.replace(DAY, "2027-01-08"))


def test_dice_cannot_be_given():
    match = stoher.daily(DAY, "yacht")
    with pytest.raises(stoher.IllegalAction, match="The dice of this game are fixed"):
        match.play("roll", dice=[6] * 5)
    assert match.actions() == ["roll"]


def test_perfect_play_is_what_the_solved_player_does_in_ordinary_yacht_with_those_faces():
    """Each throw is typed in only once it is chosen, so that player cannot have seen it coming."""
    perfect, ordinary = stoher.daily(DAY, "yacht").perfect_play(), stoher.new("yacht", 1)
    for step in json.loads(perfect.save())["log"]:
        assert ordinary.hint().action == step["action"]
        ordinary.play(step["action"], step.get("dice"))
    assert (ordinary.over, ordinary.scores) == (True, perfect.scores)


def test_review_finds_a_wasted_box():
    match = stoher.daily(DAY, "yacht")
    match.play("roll")
    better = match.hint().action
    match.play("score yacht")
    [mistake] = match.review().mistakes
    assert (mistake.played, mistake.better) == ("score yacht", better)


@pytest.mark.parametrize("game", ["yacht", "daily-puzzle"])
def test_no_other_game_has_perfect_play_to_compare_with(game):
    with pytest.raises(ValueError, match="Only a daily game with dice"):
        stoher.new(game, 1).perfect_play()
