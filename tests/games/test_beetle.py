import pytest

from tests.playing import news, scripted

WHOLE = "123344556"


def thrown(dice, **options):
    return scripted("beetle", dice, "roll;" * len(dice), **options)


@pytest.mark.parametrize(
    ("faces", "parts"),
    [
        ("23456", 0),
        ("11", 1),
        ("122", 2),
        ("13", 4),
        ("1333", 7),
        ("166", 2),
        ("145", 1),
        ("12444", 4),
        ("12555", 4),
    ],
)
def test_parts_grow_in_order_and_no_more_than_a_beetle_has(faces, parts):
    assert thrown("6".join(faces)).scores == [parts, 0]


def test_the_first_whole_beetle_ends_the_game_and_every_part_scores():
    match = thrown("1".join(WHOLE))
    assert (match.scores, match.winners) == ([13, 1], [0])


def test_a_useful_throw_can_earn_another():
    assert thrown("12", keep_rolling=True).to_move == 0
    assert thrown("122", keep_rolling=True).to_move == 1


def test_a_series_starts_afresh_further_left_and_adds_up():
    match = thrown(WHOLE + "11" + WHOLE, keep_rolling=True, games=2)
    assert (match.scores, match.winners) == ([26, 1], [0])
    assert thrown(WHOLE * 2, keep_rolling=True, games=2).winners == [0, 1]


@pytest.mark.parametrize(("target", "games"), [(13, 1), (14, 3)])
def test_a_target_takes_the_place_of_the_number_of_games(target, games):
    assert thrown(WHOLE * games, keep_rolling=True, games=2, target=target).winners == [0]


def test_a_game_is_finished_even_if_the_target_is_passed():
    assert not thrown("13", keep_rolling=True, target=2).over


def test_the_die_can_show_letters():
    for face, letter in zip("123456", "BHLEFT", strict=True):
        assert f"throws {letter}." in news(thrown(face, letters=True))[0]
