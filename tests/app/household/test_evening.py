"""An evening's standing comes from its games' results."""

import pytest

from stoher.app.errors import Conflict
from stoher.app.household.evening import points_in
from tests.app.players import Player, refusal

PLAN = {"seats": ["human", "human"], "names": ["Eva", "Jan"], "minutes": 60}


def next_table(home):
    resumed = home.play_evening()
    return Player(home.host, resumed["id"], resumed["token"])


def standing(home):
    return home.get_overview()["evening"]["standing"]


def test_swapping_games_and_renaming_people_leave_the_standing_alone(home):
    home.begin_evening(**PLAN, games=["morris", "chess", "pig"])
    next_table(home).resign(seat=1)
    dropped = next_table(home)
    dropped.move(dropped.state()["actions"][0])
    assert next_table(home).id == dropped.id
    home.change_programme(games=["morris", "draughts", "pig"])
    home.resume(dropped.id).resign(seat=0)
    assert refusal(home.change_programme, games=["draughts", "pig"]).kind is Conflict
    home.change_person(person=home.id_of("Eva"), name="Máma", colour=0)
    assert (standing(home), home.get_overview()["evening"]["names"]) == ([2, 0], ["Máma", "Jan"])
    table = next_table(home)
    assert (table.state()["game"], table.state()["names"]) == ("draughts", ["Máma", "Jan"])
    table.offer_draw(seq=0)
    assert standing(home) == [3, 1]
    assert home.end_evening()["evening"] is None


def test_a_result_that_is_taken_back_or_deleted_leaves_the_standing(bare_home):
    bare_home.begin_evening(**PLAN, games=["chess"])
    table = next_table(bare_home)
    for move in ("f2f3", "e7e5", "g2g4", "d8h4"):
        table.move(move)
    assert standing(bare_home) == [0, 2]
    assert "have been played" in refusal(bare_home.play_evening).detail
    table.undo(seq=4)
    assert standing(bare_home) == [0, 0]
    table.delete_table()
    assert next_table(bare_home).state()["seq"] == 0


def test_an_evening_goes_on_from_a_file(two_homes):
    ours, theirs = two_homes
    ours.begin_evening(**PLAN, games=["morris", "chess"])
    next_table(ours).move("a1")
    theirs.merge_household(content=ours.file())
    next_table(theirs).resign(seat=0)
    ours.merge_household(content=theirs.file())
    assert standing(ours) == standing(theirs) == [0, 2]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seats": ["human"], "names": ["Eva"]}, "2 to 12"),
        ({"games": ["puzzle-47"]}, "number of players"),
        ({"games": ["chess", "1"]}, "each game once"),
        ({"seats": ["human", "genius"]}, "cannot be"),
        ({"minutes": -1}, "from a minute"),
    ],
)
def test_a_bad_plan_changes_nothing(bare_home, change, reason):
    before = bare_home.get_overview()
    assert reason in refusal(bare_home.begin_evening, **PLAN | {"games": ["pig"]} | change).detail
    assert bare_home.get_overview() == before


@pytest.mark.parametrize(
    ("kind", "winners", "points"),
    [
        ("dice", [1], [0, 2, 0]),
        ("dice", [0, 2], [1, 0, 1]),
        ("board", [], [1, 1, 1]),
        ("dice", [], [0, 0, 0]),
    ],
)
def test_a_win_gives_two_points_and_a_share_or_a_draw_one(kind, winners, points):
    players = [{"has_won": seat in winners} for seat in range(3)]
    game = {"game": "pig", "options": {}, "status": "over", "kind": kind, "players": players}
    assert points_in(game) == points


def test_an_evening_that_ended_elsewhere_does_not_end_ours(two_homes):
    ours, theirs = two_homes
    for home in two_homes:
        home.begin_evening(**PLAN, games=["morris", "chess"])
    next_table(ours).resign(seat=1)
    theirs.end_evening()
    ours.merge_household(content=theirs.file())
    assert standing(ours) == [2, 0]
