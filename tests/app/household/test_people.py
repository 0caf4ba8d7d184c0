"""People have ids, so a name is only a label."""

import pytest

from stoher.app import limits
from stoher.app.errors import Conflict, Forbidden, NotFound
from stoher.app.household.people import People, person_fact
from tests.app.players import new_table, refusal, table_from


def test_a_renamed_person_keeps_their_wins_and_their_seats(home):
    finished, unfinished = home.win("Eva", "Jan"), home.table("Jan", "eva ")
    unfinished.move("a1")
    overview = home.change_person(person=home.id_of("Eva"), name="Babička", colour=7)
    assert [(each["name"], each["colour"]) for each in overview["people"]] == [("Babička", 7), ("Jan", 1)]
    assert overview["outdated_names"] == {"Eva": "Babička"}
    assert home.wins() == {"Babička": 1, "Jan": 0}
    assert home.list_history()["games"][0]["result"] == "Babička wins!"
    assert unfinished.state()["names"] == ["Jan", "Babička"]
    assert finished.at_the_rematch().state()["names"] == ["Babička", "Jan"]


def test_a_name_that_was_given_up_can_be_somebody_elses(bare_home):
    bare_home.win("Eva", "Jan")
    bare_home.change_person(person=bare_home.id_of("Eva"), name="Babička", colour=0)
    assert bare_home.add_person(name="Eva")["outdated_names"] == {}
    assert bare_home.wins() == {"Babička": 1, "Jan": 0, "Eva": 0}


def test_a_double_is_joined_with_all_their_games(home):
    games = [home.win("Eva", "Jan"), home.win("Evička", "Jan"), home.win("Eva", "Evička")]
    home.join_people(person=home.id_of("Eva"), double=home.id_of("Evička"))
    home.change_person(person=home.id_of("Eva"), name="Máma", colour=3)
    assert home.wins() == {"Máma": 3, "Jan": 0}
    assert home.results()["Máma"]["games"] == 3
    assert set(home.history(person=home.id_of("Máma"))) == {game.id for game in games}
    [tally] = home.get_statistics()["tallies"]
    assert (tally["wins"], tally["games"]) == ([2, 0], 2)


def test_somebody_removed_stays_in_the_history_and_can_come_back(home):
    home.win("Eva", "Jan")
    eva = home.id_of("Eva")
    assert home.remove_person(person=eva)["outdated_names"] == {"Eva": ""}
    assert home.wins() == {"Jan": 0}
    assert home.list_history()["games"][0]["result"] == "Eva wins!"
    assert refusal(home.remove_person, person=eva).kind is NotFound
    home.add_person(name="EVA")
    assert home.wins() == {"EVA": 1, "Jan": 0}


def test_taking_the_name_of_somebody_removed_does_not_take_their_wins(bare_home):
    bare_home.win("Eva", "Jan")
    bare_home.remove_person(person=bare_home.id_of("Eva"))
    bare_home.change_person(person=bare_home.id_of("Jan"), name="Eva", colour=0)
    assert bare_home.wins() == {"Eva": 0}


@pytest.mark.parametrize(
    ("name", "colour", "reason"),
    [(" ", 0, "Type a name"), ("a\nb", 0, "one line"), ("x" * 61, 0, "at most 60"), ("Eva", 12, "0 to 11")],
)
def test_a_bad_name_or_colour_is_refused(bare_home, name, colour, reason):
    before = bare_home.add_person(name="Eva")
    assert (
        reason
        in refusal(bare_home.change_person, person=bare_home.id_of("Eva"), name=name, colour=colour).detail
    )
    assert bare_home.get_overview() == before


def test_no_two_people_have_one_name_however_it_is_typed(bare_home):
    bare_home.add_person(name="Šárka")
    assert refusal(bare_home.add_person, name=" s\u030ca\u0301rka").kind is Conflict
    bare_home.win("Šárka", "šárka")
    assert bare_home.wins() == {"Šárka": 1}


def test_a_full_family_still_plays_with_visitors(bare_home, monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE", 1)
    bare_home.win("Eva", "Jan")
    assert bare_home.wins() == {"Eva": 1}
    assert "at most 1" in refusal(bare_home.add_person, name="Jan").detail


def test_a_seat_that_is_renamed_passes_to_that_person_until_the_game_is_over(bare_home):
    table = bare_home.table("Eva", "Jan")
    table.rename(seat=0, name="Ada")
    table.resign(seat=1)
    table.rename(seat=0, name="Jan's friend")
    assert bare_home.wins() == {"Eva": 0, "Jan": 0, "Ada": 1}


def test_whoever_won_without_a_name_can_give_one_afterwards(bare_home):
    table = bare_home.meet(None, "easy")
    assert (bare_home.wins(), bare_home.history(person="nameless")) == ({None: 1}, [table.id])
    table.rename(seat=0, name="Eva")
    assert bare_home.wins() == {"Eva": 1}


def test_a_reviewed_file_is_nobodys_result_and_one_played_on_is_marked(home):
    home.add_person(name="Eva")
    game = '[White "Eva"] [Black "Kasparov"] 1. e4 e5 1-0'
    reviewed = table_from(home.host, game)
    reviewed.rename(seat=1, name="Garry")
    assert (home.wins(), home.history(), home.get_overview()["ticked"]) == ({"Eva": 0}, [], [])
    reviewed.at_the_rematch().resign(seat=1)
    table_from(home.host, game, play_on=True).resign(seat=1)
    assert home.wins() == {"Eva": 2}
    assert home.list_history()["games"][0]["marks"] == ["position"]


def test_friends_each_keep_the_game_for_their_own_people(two_homes):
    ours, theirs = two_homes
    theirs.add_person(name="Eva")
    host = new_table(ours.host, seats=["human", "open"], names=["Eva", None])
    host.but(host=theirs.host).joined_by("Jan").resign(seat=1)
    assert (ours.wins(), theirs.wins()) == ({"Eva": 1}, {"Eva": 0, "Jan": 0})
    assert ours.history() == theirs.history() == [host.id]
    host.delete_table()
    assert (ours.history(), theirs.history()) == ([], [host.id])
    assert theirs.resume(host.id).state()["result"]["headline"] == "Eva wins!"


def test_a_seat_that_is_moved_to_another_device_is_credited_to_its_person(two_homes):
    ours, theirs = two_homes
    theirs.add_person(name="Eva")
    table = ours.table("Eva", "Jan")
    table.but(host=theirs.host).joined_by(code=table.move_seat(seat=0)["code"]).move("a1")
    assert ours.under_way() == theirs.under_way() == [table.id]
    table.resign(seat=1)
    assert (ours.wins(), theirs.wins()) == ({"Eva": 1, "Jan": 0}, {"Eva": 0})


def test_a_guest_whose_seat_is_freed_is_not_credited_with_what_follows(two_homes):
    ours, theirs = two_homes
    host = new_table(ours.host, seats=["human", "open"], names=["Eva", None])
    host.but(host=theirs.host).joined_by("Jan")
    host.move("a1")
    host.free_seat(seat=1)
    host.give_seat(seat=1, player="human")
    host.resign(seat=0)
    assert (theirs.under_way(), theirs.history(), theirs.wins()) == ([], [], {"Jan": 0})
    assert ours.list_history()["games"][0]["marks"] == ["changed-seats"]


def test_one_household_cannot_reach_anothers(two_homes):
    ours, theirs = two_homes
    table = ours.win("Eva", "Jan")
    assert (theirs.history(), theirs.get_overview()["people"]) == ([], [])
    assert refusal(theirs.resume_game, table_id=table.id).kind is NotFound
    assert refusal(theirs.remove_person, person=ours.id_of("Eva")).kind is NotFound


def test_a_program_has_no_household(server_host):
    assert refusal(server_host.call, "get_overview").kind is Forbidden


def test_games_without_a_name_are_handed_to_a_person(home):
    table = home.meet(None, "easy")
    home.add_person(name="Eva")
    home.claim_games(person=home.id_of("Eva"))
    assert home.wins() == {"Eva": 1}
    assert home.results()["Eva"]["shelf"]["pig"]["medals"] == ["easy"]
    assert (home.history(person=home.id_of("Eva")), home.history(person="nameless")) == ([table.id], [])


def test_a_merge_keeps_the_earlier_spelling_and_gives_no_colour_twice():
    ours = [person_fact("a", "Babička", 0, 1000), person_fact("b", "Táta", 1, 1001)]
    theirs = [person_fact("c", "táta", 0, 2000), person_fact("d", "Děda", 1, 2001)]
    merged = People([*theirs, *ours], now=3000).everybody
    assert [(each.name, each.colour) for each in merged] == [("Babička", 0), ("Táta", 1), ("Děda", 2)]
