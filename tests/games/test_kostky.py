"""Dice 100 by the rules `ten-thousand`, and its solution."""

from functools import cache
from itertools import combinations, product
from math import sqrt
from random import Random

import numpy as np
import pytest

import stoher
from stoher import ai
from stoher.engine import Dice, Match
from stoher.games.dice_100.player import six_dice
from stoher.games.dice_100.rules import Dice100
from tests.playing import news, play, refusal, scripted, table

BLANK = "223446"


def kostky(dice, actions="", **options):
    return scripted("dice-100", dice, actions, preset="czech", **options)


@pytest.mark.parametrize(
    ("dice", "options", "points"),
    [
        ("123346", {}, 100),
        ("115523", {}, 300),
        ("111234", {}, 1000),
        ("555234", {}, 500),
        ("444423", {}, 800),
        ("555523", {}, 1000),
        ("222225", {}, 850),
        ("111111", {}, 8000),
        ("222666", {}, 800),
        ("333344", {}, 600),
        ("654321", {}, 1500),
        ("654321", {"straight": 2000}, 2000),
        ("654321", {"straight": 0}, 150),
        ("223366", {}, 1000),
        ("115522", {"three_pairs": 200}, 300),
        ("113366", {"three_pairs": 0}, 200),
    ],
)
def test_bank_takes_the_most_that_a_throw_can_score(dice, options, points):
    assert kostky(dice, "roll; bank", least=0, **options).scores == [points, 0]


def test_a_turn_is_banked_only_from_the_least():
    match = kostky("115523 5234", "roll")
    assert "at least 350 points in this turn, and you have 300" in refusal(match, "bank")
    assert play(match, "keep 1 1").actions() == ["keep 5"]
    assert kostky("115523 52", "roll; keep 1 1 5 5; bank").scores == [350, 0]


def test_all_six_are_thrown_again_and_a_blank_loses_only_the_turn():
    match = kostky(f"111234 {BLANK} 123456 {BLANK}", "roll; bank; roll; roll; keep 1 2 3 4 5 6")
    assert (match.scores, match.to_move) == ([1000, 0], 1)


def test_the_round_is_finished_and_the_highest_total_wins():
    match = kostky(f"{BLANK} 111234 111123", "roll; roll; bank", players=3, first=2, target=1000)
    assert "Player 1 has reached the target. This is the last round." in news(match)
    assert (table(match)["caption"], match.to_move) == ("Last round: beat 1000", 1)
    assert (play(match, "roll; bank").scores, match.winners) == ([1000, 2000, 0], [1])


def test_the_last_of_a_round_wins_at_once_and_level_totals_share():
    assert kostky(f"{BLANK} 111234", "roll; roll; bank", target=1000).winners == [1]
    assert kostky("111234" * 2, "roll; bank;" * 2, target=1000).winners == [0, 1]


@pytest.mark.parametrize("level", ai.LEVELS)
def test_no_level_banks_a_total_that_loses(level):
    match = kostky("111123 666234", "roll; bank; roll", target=2000)
    assert match.hint(level).action == "keep 6 6 6"


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ({}, 600),
        ({"preset": "czech"}, 2700),
        ({"preset": "czech", "target": 2500}, 1350),
        ({"target": 100}, 50),
    ],
)
def test_three_steps_are_points_by_the_target_and_the_rules(options, points):
    assert stoher.new("dice-100", head_start=[0, 3], **options).scores == [0, points]


# A second calculation, which shares nothing with the game: it has its own scoring and its own turn.


def plain_score(dice):
    counts = [dice.count(face) for face in range(1, 7)]
    if counts.count(1) == 6 or counts.count(2) == 3:
        return 1500 if max(counts) == 1 else 1000
    if any(0 < counts[face - 1] < 3 for face in (2, 3, 4, 6)):
        return 0
    triples, singles = [1000, 200, 300, 400, 500, 600], [100, 0, 0, 0, 50, 0]
    return sum(triples[at] * 2 ** (n - 3) if n > 2 else singles[at] * n for at, n in enumerate(counts))


@cache
def plain_choices(dice):
    subsets = {kept for size in range(1, len(dice) + 1) for kept in combinations(dice, size)}
    return frozenset((gain, len(dice) - len(kept) or 6) for kept in subsets if (gain := plain_score(kept)))


@cache
def plain_throws(count):
    throws = [plain_choices(tuple(sorted(dice))) for dice in product(range(1, 7), repeat=count)]
    return [(throws.count(choices) / len(throws), choices) for choices in set(throws)]


def plain_turn(banking, enough):
    """`banking` gives an array of chances, one for each position. With `enough` at stake, one must bank."""

    @cache
    def throwing(stake, count):
        total = 0
        for chance, choices in plain_throws(count):
            ways = [throwing(stake + gain, left) for gain, left in choices if stake + gain < enough]
            most = stake + max((gain for gain, _ in choices), default=0)
            ways += [banking(most)] if most >= 350 else []
            total += chance * (np.max(ways, axis=0) if choices else banking(0))
        return total

    banking = cache(banking)
    return throwing(0, 6)


def test_the_table_agrees_with_a_plain_calculation():
    target, enough = 800, 6000
    totals = np.arange(0, target, 50)
    gaps = np.arange(0, enough + 8000 + target, 50)
    catching = plain_turn(lambda sum_: (1 + np.sign(sum_ - gaps)) / 2 * (sum_ > 0), 2 * enough)
    # Both are indexed by the starter's total and then the follower's.
    starters, followers = np.meshgrid(totals, totals, indexing="ij")
    starter, follower = six_dice.table()[:, len(totals) - 1 :: -1, len(totals) - 1 :: -1]
    follower = follower.T

    def starter_banks(sum_):
        total = starters + sum_
        going_on = follower[total.clip(max=target - 50) // 50, followers // 50]
        return 1 - np.where(total >= target, catching[(total - followers).clip(0) // 50], going_on)

    def follower_banks(sum_):
        total = followers + sum_
        return np.where(total >= target, 1, 1 - starter[starters // 50, total.clip(max=target - 50) // 50])

    # These equations have only one solution, since some turn is banked sooner or later.
    assert plain_turn(starter_banks, enough) == pytest.approx(starter, abs=2e-5)
    assert plain_turn(follower_banks, target) == pytest.approx(follower, abs=1e-6)


@pytest.mark.slow
def test_the_file_holds_what_the_solver_gives():
    assert six_dice.solve(six_dice.USUAL, 6) == pytest.approx(six_dice.table()[:, :6, :6], abs=1e-6)
    random = Random(0)
    for _ in range(100):
        first, own, other = random.randrange(2), random.randrange(200), random.randrange(200)
        match = Match(Dice100, 2, {"rules": "ten-thousand", "target": 10_000, "first": 0})
        match.game.points[:] = 9950 - 50 * own, 9950 - 50 * other
        match.game.order = [first, 1 - first]
        assert ai.weigh(match)["roll"] == pytest.approx(six_dice.table()[first, own, other], abs=1e-6)


@pytest.mark.slow
def test_best_wins_as_often_as_it_says():
    options, games = {"rules": "ten-thousand", "target": 1500, "first": 0, "head_start": [0, 2]}, 1000
    foretold, won = ai.weigh(Match(Dice100, 2, options))["roll"], 0
    for seed in range(games):
        match = Match(Dice100, 2, options, dice=Dice.fair(seed))
        while match.choice:
            chances = ai.weigh(match)
            match.play(max(chances, key=chances.get))
        won += (0 in match.outcome.winners) / len(match.outcome.winners)
    assert won / games == pytest.approx(foretold, abs=3 * sqrt(0.25 / games))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"target": 1, "least": 1000}),
        (3, {"target": 1234, "straight": 1, "three_pairs": 777, "least": 1}),
        (12, {"target": 600, "straight": 5000, "three_pairs": 5000, "least": 0}),
        (2, {"target": 12_000, "straight": 0, "three_pairs": 0, "head_start": [3, 0]}),
    ],
)
def test_every_level_finishes_a_game_at_the_ends_of_the_options(players, options):
    match, random = (
        Match(Dice100, players, {"rules": "ten-thousand", **options}, dice=Dice.fair(1)),
        Random(0),
    )
    while match.choice:
        if weighed := ai.weigh(match):
            assert set(weighed) == set(match.choice.actions)
            assert all(-1e-9 <= chance <= 1 + 1e-9 for chance in [*weighed.values(), *ai.chances(match)])
        match.play(ai.advise(match, random.choice(ai.LEVELS), random).action)
    assert max(match.game.points) >= options["target"]
