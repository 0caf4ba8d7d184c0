"""The score pad adds up, can be corrected, and leaves a result."""

import pytest

from stoher.app.errors import NotFound
from tests.app.players import refusal


def written(home, pad, *rows):
    for row, line in enumerate(rows):
        for seat, points in enumerate(line):
            pad = home.write_on_pad(pad=pad["id"], row=row, seat=seat, points=points)
    return pad


def test_a_running_total_is_kept_finished_corrected_and_torn_up(home):
    pad = home.begin_pad(names=["Eva", "Jan"])
    assert (len(pad["rows"]), home.under_way()) == (1, [])
    pad = written(home, pad, [10, 4], [-3, 5])
    assert ([row["points"] for row in pad["rows"]], pad["totals"]) == (
        [[10, 4], [-3, 5], [None, None]],
        [7, 9],
    )
    assert home.under_way() == [pad["id"]]
    assert home.finish_pad(pad=pad["id"])["result"] == "Jan wins!"
    [game] = home.list_history()["games"]
    assert (game["title"], game["marks"], home.wins()) == ("Score pad", ["score-pad"], {"Eva": 0, "Jan": 1})
    assert home.write_on_pad(pad=pad["id"], row=1, seat=0, points=None)["result"] == "Eva wins!"
    assert home.wins() == {"Eva": 1, "Jan": 0}
    home.delete_pad(pad=pad["id"])
    assert (home.history(), refusal(home.get_pad, pad=pad["id"]).kind) == ([], NotFound)


def test_the_lowest_total_may_win_among_many(bare_home):
    pad = bare_home.begin_pad(names=[f"Guest {number}" for number in range(20)], game="pig", lowest_wins=True)
    written(bare_home, pad, range(21, 1, -1))
    assert bare_home.finish_pad(pad=pad["id"])["result"] == "Guest 19 wins!"
    assert bare_home.history(game="pig") == [pad["id"]]


def test_a_games_own_sheet_works_out_its_bonus_and_sets_no_record(bare_home):
    pad = written(
        bare_home, bare_home.begin_pad(names=["Eva"], game="yartee"), [3], [6], [9], [12], [15], [12]
    )
    assert (pad["totals"], pad["rows"][1]["usual"]) == ([57], [0, 2, 4, 6, 8, 10])
    pad = bare_home.write_on_pad(pad=pad["id"], row=5, seat=0, points=18)
    assert (pad["rows"][6]["points"], pad["totals"]) == ([35], [98])
    assert "no such box" in refusal(bare_home.write_on_pad, pad=pad["id"], row=6, seat=0, points=1).detail
    bare_home.finish_pad(pad=pad["id"])
    assert bare_home.results()["Eva"]["records"] == []


@pytest.mark.parametrize(("row", "seat", "points"), [(1, 0, 1), (-1, 0, 1), (0, 1, 1), (0, 0, 10**7)])
def test_an_entry_that_does_not_fit_changes_nothing(bare_home, row, seat, points):
    pad = bare_home.begin_pad(names=["Eva"])
    refusal(bare_home.write_on_pad, pad=pad["id"], row=row, seat=seat, points=points)
    assert bare_home.get_pad(pad=pad["id"]) == pad
    assert "Nothing is written" in refusal(bare_home.finish_pad, pad=pad["id"]).detail


def test_an_ordinary_game_is_no_pad(bare_home):
    table = bare_home.win("Eva", "Jan")
    assert refusal(bare_home.delete_pad, pad=table.id).kind is NotFound


def test_a_pad_travels_in_the_file_and_follows_a_new_name(two_homes):
    one, other = two_homes
    pad = written(one, one.begin_pad(names=["Eva", "Jan"]), [1, 2])
    one.change_person(person=one.id_of("Jan"), name="Táta", colour=1)
    other.merge_household(content=one.file())
    assert other.get_pad(pad=pad["id"]) == one.get_pad(pad=pad["id"])
    assert other.finish_pad(pad=pad["id"])["result"] == "Táta wins!"
