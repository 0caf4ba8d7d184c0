"""The players of dice games: their solutions agree with the plain rules, and they do the right thing."""

from random import Random

import pytest

from stoher import ai
from stoher.ai.probability.throws import throws_of
from stoher.engine import Dice, Match
from stoher.games.everest import solution as everest_table
from stoher.registry import find_game
from tests.playing import play, scripted

pytestmark = pytest.mark.slow


def new(game, players=2, seed=0, **options):
    return Match(find_game(game), players, {"first": 0, **options}, dice=Dice.fair(seed))


def after_every_throw(match, action):
    """Each match that an action can lead to, with its chance."""
    for faces, chance in throws_of(match.dice_needed(action)).items():
        after = match.copy()
        after.play(action, faces)
        yield after, chance


def chance_of(seat, match):
    if match.outcome:
        winners = match.outcome.winners or [0, 1]
        return (seat in winners) / len(winners)
    if (weighed := ai.weigh(match)) is None:  # A bet is being decided.
        return sum(chance * chance_of(seat, after) for after, chance in after_every_throw(match, "roll"))
    return max(weighed.values()) if seat == match.to_move else 1 - max(weighed.values())


def played_until(match, is_reached, random):
    while not is_reached(match):
        match.play(random.choice(match.choice.actions))
    return match


def assert_weighed_by_the_rules(match, action):
    mean = sum(chance * chance_of(match.to_move, after) for after, chance in after_every_throw(match, action))
    assert ai.weigh(match)[action] == pytest.approx(mean, abs=1e-7), match.log


@pytest.mark.parametrize(
    ("game", "options", "steps"),
    [
        ("pig", {"target": 12}, 20),
        ("pig", {"target": 6, "equal_turns": True}, 20),
        ("dice-100", {"target": 420}, 6),
        ("thirty-six", {}, 20),
        ("twenty-one", {}, 20),
        ("ship-captain-crew", {}, 6),
        ("cubilete", {"target": 2}, 6),
        ("indian-dice", {}, 7),
        ("par", {"rounds": 1, "chips": 8}, 6),
        ("baseball", {"mode": "high_dice", "chips": 7}, 6),
        ("ten", {"rounds": 3, "chips": 12}, 1),
    ],
)
def test_each_chance_is_the_mean_of_those_that_the_rules_lead_to(game, options, steps):
    match, random = new(game, **options), Random(game)
    assert ai.player_at(match).is_solved(match.game)
    while match.choice and len(match.log) < steps:
        action = random.choice(match.choice.actions)
        assert_weighed_by_the_rules(match, action)
        match.play(action)


@pytest.mark.parametrize("game", ["yartee", "hooligan"])
def test_the_last_round_of_a_sheet_is_played_exactly_to_win(game):
    solver = ai.own_player(new(game).game).solo_solver(new(game).game)

    def is_last_choice(match):
        left = solver.turns_left(solver.position(match.game, 0))
        return left == 1 and match.to_move == 0 and len(match.choice.actions) > 1

    match = played_until(new(game, seed=3), is_last_choice, Random(1))
    assert 0.001 < chance_of(0, match) < 0.999
    for action in match.choice.actions[-2:]:
        assert_weighed_by_the_rules(match, action)


@pytest.mark.parametrize(
    ("game", "mean"),
    [("yacht", 166.9551), ("yartee", 245.8708), ("poker-dice", 229.6385), ("hooligan", 67.0976)],
)
def test_the_mean_score_of_best_play(game, mean):
    table = new(game, 1).game
    assert ai.own_player(table).solo_solver(table).par(table, 0) == pytest.approx(mean, abs=5e-5)


@pytest.mark.parametrize(("game", "options"), [("yartee", {"joker": True}), ("general", {"chance": False})])
def test_a_sheet_is_solved_by_its_own_rules(game, options):
    """Five alike come often here, so that jokers and the bonus do."""
    match, random = new(game, 1, **options), Random(2)
    solver = ai.player_at(match).solo_solver(match.game)
    while match.choice:
        match.play("roll", random.choice([(2, 2, 2, 5, 5), (1, 3, 4, 5, 6)]))
        if random.random() < 0.8:
            match.play("keep", (random.randint(3, 6),) * 5)
        forecast = solver.forecast(match.game, match.choice)
        fills = [action for action in match.choice.actions if action.startswith("score")]
        assert set(forecast) == set(match.choice.actions)
        for action in fills:
            ((after, _),) = after_every_throw(match, action)
            assert forecast[action] == pytest.approx(solver.par(after.game, 0))
            if after.choice:
                assert solver.forecast(after.game, after.choice) == pytest.approx({"roll": forecast[action]})
        match.play(max(fills, key=forecast.get))
    assert game == "general" or match.game.jokers[0]


def test_the_starter_of_pig_wins_53_times_in_100_and_holds_at_21():
    assert chance_of(0, new("pig")) == pytest.approx(0.53059, abs=5e-6)
    assert scripted("pig", "6662", "roll;" * 4).hint().action == "roll"
    assert scripted("pig", "6663", "roll;" * 4).hint().action == "hold"


def test_a_hint_gives_its_figures_in_each_language():
    match = scripted("pig", "66666", "roll;" * 5)
    assert match.hint().why == (
        "One throw in six would lose your 30 points. Your chance of winning is 70%, against 68% with “Throw”."
    )
    assert "70\N{NO-BREAK SPACE}%, s volbou „Hodit“ jen 68\N{NO-BREAK SPACE}%." in match.hint(lang="cs").why


@pytest.mark.parametrize(
    ("dice", "risk"),
    [
        ("45", "No throw can put you out."),
        ("66", "Of the 36 possible throws, 6 would put you out."),
        ("66 33", "Of the 6 possible throws, 3 would put you out."),
        ("66 45", "Any throw would put you out."),
    ],
)
def test_a_hint_at_twenty_one_counts_the_risk_with_as_many_dice_as_will_be_thrown(dice, risk):
    assert scripted("twenty-one", dice, "roll;" * len(dice.split())).hint("medium").why == risk


def test_a_last_number_at_everest_takes_as_long_as_it_is_rare():
    assert everest_table.turns()[1] == pytest.approx([216 / 91, (2 - 91 / 216) * (216 / 91) ** 2], rel=2**-16)


def test_hooligan_against_the_house_goes_for_the_total_and_not_for_the_mean():
    hints = [scripted("hooligan", "66123", "roll", players=1, bank_score=total).hint() for total in (0, 105)]
    assert "On average" in hints[0].why
    assert "chance of winning" in hints[1].why


def test_the_second_ship_throws_a_good_crew_again_if_it_is_behind():
    assert scripted("ship-captain-crew", "65455", "roll").hint().action == "stand"
    assert scripted("ship-captain-crew", "65456 65455", "roll; stand; roll").hint().action != "stand"


def test_a_bettor_is_careful_when_ahead_and_bold_when_behind():
    def last_bet(dice):
        return scripted("ten", dice, "stake 4; roll", rounds=2).hint().action

    assert (last_bet("111"), last_bet("666")) == ("stake 1", "stake 10")


def test_a_leader_at_sumo_copies_the_rival_and_one_who_is_behind_takes_the_other_side():
    def last_side(dice):
        match = scripted("sumo", dice, "even 3; odd 3; roll", mode="dealer", rounds=2)
        return play(match, "odd 10").hint().action.split()[0]

    assert (last_side("11"), last_side("12")) == ("odd", "even")


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("pig", 3, {"target": 10_000, "equal_turns": True, "series": True}),
        ("pig", 2, {"target": 1, "equal_turns": True}),
        ("dice-100", 3, {"target": 100_000}),
        ("dice-100", 2, {"target": 1}),
        ("cubilete", 3, {"target": 1000}),
        ("par", 2, {"rounds": 1000, "chips": 100_000}),
        ("par", 3, {"chips": 1}),
        ("hazard", 3, {"rounds": 1000, "limit": 1000, "chips": 100_000}),
        ("barbooth", 4, {"two_shots": True, "chips": 3}),
        ("sumo", 1, {"mode": "dealer", "chips": 2}),
        ("heaven-and-nine", 3, {"limit": 1}),
        ("baseball", 3, {"mode": "high_dice", "ante": 1000}),
        ("indian-dice", 3, {"playoff": "losers"}),
        ("ship-captain-crew", 3, {"games": 3}),
        ("hooligan", 2, {"bank_score": 125}),
    ],
)
def test_best_plays_on_at_the_ends_of_the_options(game, players, options):
    match = new(game, players, **options)
    while match.choice and len(match.log) < 30:
        if weighed := ai.weigh(match):
            assert set(weighed) == set(match.choice.actions)
            assert all(-1e-9 <= chance <= 1 + 1e-9 for chance in weighed.values())
        match.play(ai.advise(match, "best", Random(0)).action)


def test_a_hint_names_the_box_that_the_dice_are_kept_for():
    hint = scripted("yacht", "23455 5", "roll; keep 2 3 4 5", players=1).hint()
    assert hint.action == "keep 2 3 4 5"
    assert "straight, and scores there 17% of the time." in hint.why
