"""Presets at a table, and the rules that a family keeps."""

import pytest

from stoher.app import limits
from stoher.app.errors import NotFound
from tests.app.household.test_evening import PLAN, next_table
from tests.app.players import Player, refusal

SHORT = {"game": "pig", "name": "Krátká", "players": 2, "options": {"target": 30, "first": 1}}


def saved(overview):
    return [(each["name"], each["options"]["target"]) for each in overview["named_rules"].get("pig", [])]


def test_a_table_takes_a_preset_and_the_options_beside_it(full_host):
    made = full_host.call("create_table", game="ludo", preset="czech", options={"three_tries": False})
    options = Player(full_host, made["id"], made["token"]).state()["options"]
    assert (options["board"], options["three_tries"]) == ("czech", False)
    assert (
        "Its presets are: box" in refusal(full_host.call, "create_table", game="pig", preset="czech").detail
    )


def test_rules_are_saved_replaced_and_removed_by_their_name(home):
    overview = home.save_rules(**SHORT)
    assert saved(overview) == [("Krátká", 30)]
    assert "first" not in overview["named_rules"]["pig"][0]["options"]
    assert saved(home.save_rules(**SHORT | {"name": " KRÁTKÁ", "options": {"target": 40}})) == [
        ("KRÁTKÁ", 40)
    ]
    assert saved(home.remove_rules(game="pig", name="krátká")) == []
    assert refusal(home.remove_rules, game="pig", name="krátká").kind is NotFound


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name": " "}, "Give the rules a name"),
        ({"name": "jako v krabici"}, "name of a preset"),
        ({"name": "Box"}, "name of a preset"),
        ({"options": {"target": 0}}, "Points to win"),
    ],
)
def test_rules_that_could_not_be_used_are_refused(bare_home, change, reason):
    assert reason in refusal(bare_home.save_rules, **SHORT | change).detail
    assert saved(bare_home.get_overview()) == []


def test_a_game_has_room_for_only_so_many(bare_home):
    for number in range(limits.NAMED_RULES):
        bare_home.save_rules(**SHORT | {"name": str(number)})
    assert "Remove one first" in refusal(bare_home.save_rules, **SHORT).detail
    assert len(saved(bare_home.save_rules(**SHORT | {"name": "0"}))) == limits.NAMED_RULES


def test_saved_rules_and_their_removal_travel_in_the_file(two_homes):
    one, other = two_homes
    one.save_rules(**SHORT)
    older = one.save_household()["text"].encode()
    other.merge_household(content=older)
    assert saved(other.get_overview()) == [("Krátká", 30)]
    other.remove_rules(game="pig", name="Krátká")
    other.merge_household(content=older)
    assert saved(other.get_overview()) == []


def test_an_evening_is_played_by_the_rules_that_the_family_last_used(bare_home):
    bare_home.create_table(game="pig", options={"target": 30})
    bare_home.begin_evening(**PLAN, games=["pig"])
    assert next_table(bare_home).state()["options"]["target"] == 30


@pytest.mark.parametrize("more", [{}, {"pieces": 2}])
def test_the_board_that_five_needed_is_not_kept_for_two(bare_home, more):
    options = {"board": "six", "three_tries": True, **more}
    bare_home.create_table(game="ludo", seats=["human"] * 5, options=options)
    overview = bare_home.save_rules(game="ludo", name="Ours", players=5, options=options)
    assert overview["rules"]["ludo"] == overview["named_rules"]["ludo"][0]["options"]
    assert overview["rules"]["ludo"].items() >= {"board": "czech", "three_tries": True, **more}.items()


def test_a_team_wins_as_a_team_and_a_variant_goes_by_its_name(bare_home):
    bare_home.create_table(game="ludo", seats=["human"] * 4, options={"teams": True})
    bare_home.begin_evening(seats=["human"] * 4, names=["A", "B", "C", "D"], minutes=60, games=["ludo"])
    table = next_table(bare_home)
    for seat in (0, 2):
        table.resign(seat=seat)
    assert bare_home.get_overview()["evening"]["standing"] == [0, 2, 0, 2]
    assert bare_home.list_history()["games"][0]["result"] == "B and D win!"
    bare_home.table("A", "B", game="draughts", giveaway=True).resign(seat=0)
    assert bare_home.list_history(game="draughts")["games"][0]["title"] == "Giveaway draughts"
