"""Unfinished games, and coming back to them without a token."""

from stoher.app.errors import Forbidden, NotFound
from tests.app.players import new_table, refusal


def test_a_table_is_under_way_once_a_person_has_played_or_friends_are_invited(home):
    _untouched, played, deleted, taken_back = (new_table(home.host) for _ in range(4))
    invited = new_table(home.host, seats=["human", "open"])
    assert new_table(home.host, seats=["easy", "human"]).wait_for_a_person()["seq"] == 1
    for table in (played, deleted, taken_back):
        table.move("a1")
    deleted.delete_table()
    taken_back.undo(seq=1)
    assert home.under_way() == [played.id, invited.id]
    assert refusal(home.resume_game, table_id=deleted.id).kind is NotFound


def test_the_game_last_played_comes_first(home):
    first, second = home.table("Eva", "Jan"), home.table("Eva", "Jan")
    for table, action in [(first, "a1"), (second, "a1"), (first, "a4")]:
        table.move(action)
    games = home.get_overview()["under_way"]
    assert [(game["id"], game["is_superseded"]) for game in games] == [(first.id, False), (second.id, True)]


def test_a_game_that_is_put_away_comes_back_when_asked_or_when_played(home):
    table = home.table("Eva", "Jan")
    table.move("a1")
    assert home.put_away(table_id=table.id)["under_way"] == []
    assert len(home.put_away(table_id=table.id, is_away=False)["under_way"]) == 1
    home.put_away(table_id=table.id)
    table.move("a4")
    assert home.under_way() == [table.id]


def test_the_households_seats_come_to_the_device_that_asks(home):
    table = home.table("Eva", "Jan")
    table.move("a1")
    assert home.host.call("resume_game", table.token, table_id=table.id)["token"] == table.token
    resumed = home.resume(table.id)
    assert (resumed.id, resumed.state()["mine"], resumed.state()["host"]) == (table.id, [0, 1], True)
    assert refusal(table.move, "a4").kind is Forbidden
    resumed.resign(seat=1)
    assert home.wins() == {"Eva": 1, "Jan": 0}


def test_seats_that_are_in_use_stay_where_they_are(two_homes):
    home, _ = two_homes
    host = new_table(home.host, seats=["human", "open"], names=["Eva", None])
    host.joined_by("Jan")
    with host.watching() as next_state:
        next_state()
        tablet = home.resume(host.id)
        assert tablet.state()["mine"] == [1]
        with tablet.watching() as also_here:
            also_here()
            assert home.resume(host.id).token is None
    assert host.state()["mine"] == [0]


def test_whoever_comes_by_the_address_gets_the_households_seats_unless_one_is_open(two_homes):
    ours, theirs = two_homes
    full, inviting = ours.table("Eva", "Jan"), new_table(ours.host, seats=["human", "open"])
    for home, table_id in [(theirs, full.id), (ours, inviting.id), (ours, "0" * 24)]:
        assert home.find_seats(table_id=table_id) == {"token": None}
    assert full.but(**ours.find_seats(table_id=full.id)).state()["mine"] == [0, 1]
