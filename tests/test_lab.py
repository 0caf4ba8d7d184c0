"""The odds labs agree with brute force, with known odds, and with games that are really played."""

import json
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from statistics import fmean, stdev

import pytest

import stoher
from stoher.engine import Text
from stoher.lab import Band, Lab, ManyThrows, OneThrow, Walk
from stoher.lab.data import as_data
from stoher.registry import all_games, description_of, find_game
from stoher.web import labs
from tools.environment import ROOT

DICE_GAMES = [game for game in all_games() if game.kind == "dice"]
WORDS = Text("Words")
GAMES = 100


@cache
def lab_of(game):
    description = description_of(find_game(game))
    return description.load(description.lab)()


@cache
def shown(game):
    """As the page gets it."""
    return json.loads(json.dumps(as_data(lab_of(game)), default=str))


def ways(game, question):
    return {bar["label"]: bar["fraction"][0] for bar in shown(game)["questions"][question]["bars"]}


def chances(game, question):
    asked = lab_of(game).questions[question]
    return dict(zip((str(band.label) for band in asked.bands), asked.chances(), strict=True))


@pytest.mark.slow
@pytest.mark.parametrize("game", DICE_GAMES, ids=lambda game: game.id)
def test_every_dice_game_has_a_whole_lab(game):
    lab = shown(game.id)
    assert any(question.get("dice", 9) <= 3 for question in lab["questions"]), "The worksheet needs one."
    assert bool(lab["trials"]) == game.has_choices
    for question, data in zip(lab_of(game.id).questions, lab["questions"], strict=True):
        assert len({bar["label"] for bar in data["bars"]}) == len(data["bars"]) > 1
        if isinstance(question, OneThrow) and question.dice <= 5:
            throws = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=question.dice))
            counted = [sum(n for dice, n in throws.items() if bar.counts(dice)) for bar in question.bars]
            assert [bar["fraction"][0] for bar in data["bars"]] == list(filter(None, counted))
    for trial in lab_of(game.id).trials:
        sign = -1 if "Fewer is better" in str(trial.asks) else 1
        assert all(sign * (trial.best - result) > -1e-9 for result in trial.results.values())


@pytest.mark.parametrize(
    ("game", "question", "known"),
    [
        ("chicago", 0, {2: 1, 7: 6, 12: 1}),
        ("ten", 0, {9: 25, 10: 27}),  # Galileo's.
        ("sumo", 0, {"Even": 18, "Odd": 18}),
        ("barbooth", 0, {"It wins": 5, "It loses": 5}),
        ("cee-lo", 0, {"4-5-6": 6, "three alike": 6, "a pair and a point": 90, "nothing": 108}),
        ("poker-dice", 0, {"Full house": 300, "Small straight": 1200, "Large straight": 240}),
        ("sheep-and-rams", 0, {1: 720, 2: 3600 + 1800, 3: 1200 + 300, 4: 150, 5: 6}),
        ("dice-100", 0, {0: 600}),
        ("dice-100", 2, {"nothing": 1080}),
        ("fifty", 0, {"25 points": 1, "5 points": 4, "all is lost": 1}),
        ("neighbour", 1, {0: 4**3, 3: 2**3}),
        ("buck-dice", 0, {0: 5**3 - 5, 5: 5, 15: 1}),
        ("drop-dead", 0, {0: 4**5, 5: 2**5}),
    ],
)
def test_the_throws_are_counted_as_they_are_known(game, question, known):
    assert known.items() <= ways(game, question).items()


def test_whole_turns_have_their_known_chances():
    hazard = chances("hazard", 1)
    assert hazard["Won at once"] + hazard["The chance comes first"] == Fraction(1979, 4032)
    assert chances("yacht", 2)["5"] == Fraction(347897, 7558272)
    assert chances("cee-lo", 1)["4-5-6"] == Fraction(1, 18)
    assert chances("aces", 2)["3"] == Fraction(5 * 5, 6**3)
    assert chances("hooligan", 2)["5"] == Fraction(91, 216) ** 5
    assert chances("ship-captain-crew", 2)["All three"] == pytest.approx(0.53998, abs=1e-5)
    assert lab_of("baseball").questions[2].walk.at_least(25) == pytest.approx(0.38970, abs=1e-5)


@pytest.mark.parametrize(
    ("game", "mean"),
    [
        ("chicago", 7),
        ("baseball-one-die", 4.0113),
        ("baseball-two-dice", 0.7316),
        ("baseball-three-dice", 0.864),
        ("drop-dead", 16.0647),
        ("going-to-boston", 12.9306),
        ("multiplication", 33.0069),
        ("fifty", 67.9074),
    ],
)
def test_a_walk_has_the_known_mean(game, mean):
    assert lab_of(game).questions[-1].walk.mean() == pytest.approx(mean, abs=1e-4)


@pytest.mark.parametrize(
    ("game", "best"),
    [
        ("par", 24.4361),
        ("ship-captain-crew", 4.3164),
        ("hooligan", 67.0976),
        ("yacht", 70 / 3),
        ("general", 0.0460),
    ],
)
def test_perfect_play_has_its_known_result(game, best):
    assert lab_of(game).trials[0].best == pytest.approx(best, abs=1e-4)


@pytest.mark.parametrize(("game", "wins"), [("ten", 5 / 8), ("hazard", 1979 / 4032)])
def test_a_steady_stake_follows_the_formula_for_the_gamblers_ruin(game, wins):
    for stake in (1, 2, 4, 5, 10):
        expected = 1 / (1 + ((1 - wins) / wins) ** (20 // stake))
        assert lab_of(game).trials[0].results[stake] == pytest.approx(expected)


def agrees(results, figure):
    """To within three and a half standard errors."""
    return abs(fmean(results) - figure) < 3.5 * stdev(results) / len(results) ** 0.5


def share_of_the_win(match, seat):
    winners = match.winners
    return (seat in winners) / len(winners) if winners else 0.5


def against_best(game, seed, action_by_rule):
    match = stoher.new(game, 2, seed=seed, first=seed % 2)
    while not match.over:
        actions = match.actions()
        if len(actions) == 1:
            match.play(actions[0])
        else:
            match.play(match.hint().action if match.to_move else action_by_rule(match.view()["table"]))
    return share_of_the_win(match, 0)


def banking_at(enough):
    return lambda table: "hold" if table["at_stake"] >= min(enough, 100 - table["banked"][0]) else "roll"


def standing_on(least):
    return lambda table: "stand" if table["points"][0] >= least else "roll"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "place", "rule"),
    [("pig", 6, banking_at), ("thirty-six", 31, standing_on), ("twenty-one", 21, standing_on)],
)
@pytest.mark.survey("games", [5000], sample=[GAMES])
def test_a_rule_does_as_well_against_best_in_real_games(game, place, rule, games):
    results = [against_best(game, seed, rule(place)) for seed in range(games)]
    assert agrees(results, lab_of(game).trials[0].results[place])


@pytest.mark.parametrize(("game", "options"), [("beetle", {}), ("centennial", {"claims": False})])
def test_a_real_race_lasts_as_long_as_the_lab_says(game, options):
    def rounds(seed):
        match, throws = stoher.new(game, 2, seed=seed, first=0, **options), 0
        while not match.over:
            match.play("roll")
            throws += 1
        return (throws + 1) // 2

    walk = lab_of(game).questions[-1].walk
    # A round is played if both players need that many throws, or more.
    assert agrees(list(map(rounds, range(GAMES))), sum(float(walk.at_least(n)) ** 2 for n in range(1, 80)))


def test_a_faulty_question_is_explained():
    with pytest.raises(ValueError, match="must not take from the total"):
        Walk(0, 1, lambda state, dice: (-1, None))
    one_die = Walk(0, 1, lambda state, dice: (dice[0], None))
    with pytest.raises(ValueError, match="less than that of the first band"):
        as_data(Lab([ManyThrows(WORDS, WORDS, one_die, [Band(2, 2)], WORDS)]))


def test_the_manuals_lab_works():
    names = {}
    exec(re.search(r"(?s)```python(.*?)```", (ROOT / "docs" / "odds-lab.md").read_text("utf-8"))[1], names)
    assert as_data(names["lab"]())["questions"][0]["bars"][-1]["fraction"] == [91, 216]


def test_a_lab_is_worded_for_its_reader():
    assert "Sedmička se dá složit šesti způsoby" in labs.figures("cs", find_game("chicago"))
    assert labs.figures("en", find_game("chess")) is None
