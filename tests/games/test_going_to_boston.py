import pytest

from tests.playing import scripted, table

HIGH, LOW = "666 66 6 ", "111 11 1 "
TWINS = pytest.mark.parametrize("game", ["going-to-boston", "multiplication"])


def thrown(game, dice, **options):
    return scripted(game, dice, "roll;" * len(dice.split()), **options)


@pytest.mark.parametrize(
    ("game", "dice", "total"),
    [
        ("going-to-boston", "255 13 4", 12),
        ("multiplication", "255 13 4", 32),
        ("multiplication", "121 21 6", 24),
    ],
)
def test_the_highest_die_of_each_throw_is_kept(game, dice, total):
    assert table(thrown(game, dice))["total"] == total


@pytest.mark.parametrize(("game", "winner"), [("going-to-boston", 0), ("multiplication", 1)])
def test_the_sum_or_the_product_wins_the_round(game, winner):
    assert thrown(game, "666 66 1 222 22 4", rounds=1).winners == [winner]


@TWINS
def test_only_tied_leaders_throw_again_and_the_starter_leads_the_next_round(game):
    match = thrown(game, LOW + HIGH * 2 + LOW + HIGH, players=3)
    assert (match.scores, match.to_move) == ([0, 0, 1], 0)


@TWINS
def test_the_most_of_five_rounds_wins_and_level_players_share(game):
    assert thrown(game, (HIGH + LOW) * 3 + (LOW + HIGH) * 2).winners == [0]
    assert thrown(game, HIGH + LOW + LOW + HIGH, rounds=2).winners == [0, 1]


@TWINS
def test_the_winner_of_a_round_can_take_a_pot(game):
    assert thrown(game, LOW + HIGH + LOW, players=3, pot=True, ante=3, rounds=1).scores == [97, 106, 97]


@TWINS
def test_a_lost_last_ante_ends_the_match(game):
    match = thrown(game, LOW + HIGH, pot=True, chips=3)
    assert (match.scores, match.winners) == ([0, 6], [1])
