"""Each person's head start: keeping it, changing it after a run, and what it does to results."""

import pytest

from stoher.app.household import kinds
from tests.app.household.test_evening import PLAN, next_table
from tests.app.players import new_table, refusal


def steps_of(home):
    overview = home.get_overview()
    return {each["name"]: overview["head_starts"].get(each["id"], 0) for each in overview["people"]}


def offer_after(home, loser, steps, game="morris"):
    table = home.table("Eva", "Jan", game=game, head_start=steps)
    table.resign(seat=loser)
    offer = table.get_achievements()["suggested_steps"]
    return offer and (offer["seat"], offer["steps"])


def test_it_is_kept_for_the_person_and_used_by_an_evening_and_a_rematch(home):
    table = home.table("Jan", "Eva", game="pig", head_start=[0, 2])
    assert table.state()["head_starts"] == [None, "19 points"]
    home.table("Eva", "Jan")  # A set-up that says nothing of it changes nothing.
    assert steps_of(home) == {"Jan": 0, "Eva": 2}
    home.begin_evening(**PLAN, games=["chess"])
    assert next_table(home).state()["options"]["head_start"] == [2, 0]
    table.resign(seat=1)
    home.give_head_start(person=home.id_of("Eva"), steps=3)
    assert table.at_the_rematch().state()["options"]["head_start"] == [0, 3]
    home.table("Eva", "Jan", head_start=None)
    assert steps_of(home) == {"Jan": 0, "Eva": 0}
    assert "0 to 3 steps" in refusal(home.give_head_start, person=home.id_of("Eva"), steps=4).detail


def test_a_run_of_losses_offers_a_step_and_a_run_of_wins_takes_one_away(bare_home):
    games = ["morris", "pig", "chess"]
    assert [offer_after(bare_home, 0, None, game) for game in games] == [None, None, (0, 1)]
    assert [offer_after(bare_home, 0, [3, 0]) for _ in games] == [None] * 3
    assert [offer_after(bare_home, 1, [3, 0]) for _ in games] == [None, None, (0, 2)]
    assert offer_after(bare_home, 1, [2, 0]) == (1, 1)  # Jan has lost four in a row with none.


def test_the_latest_change_survives_a_merge_and_joining_a_double(two_homes):
    one, other = two_homes
    one.table("Eva", "Jan", head_start=[1, 0])
    other.table("Evička", "Jan", head_start=[3, 2])
    one.merge_household(content=other.file())
    one.join_people(person=one.id_of("Eva"), double=one.id_of("Evička"))
    assert steps_of(one) == {"Eva": 3, "Jan": 2}
    one.give_head_start(person=one.id_of("Eva"), steps=0)
    one.merge_household(content=other.file())
    assert steps_of(one) == {"Eva": 0, "Jan": 2}


@pytest.mark.parametrize(("steps", "medals"), [([1, 0], []), ([0, 1], ["easy"])])
def test_only_whoever_had_it_goes_without_the_medal(bare_home, steps, medals):
    options = {"real_dice": True, "target": 5, "first": 0, "head_start": steps}
    table = new_table(bare_home.host, "pig", ["human", "easy"], ["Eva", None], **options)
    table.move("roll", dice=[6])
    table.move("hold")
    assert [each["level"] for each in table.get_achievements()["medals"]] == medals
    assert bare_home.results()["Eva"]["shelf"]["pig"] == {"played": 1, "won": 1, "medals": medals}
    assert [each["head_start"] for each in bare_home.list_history()["games"][0]["players"]] == steps


def test_a_rivals_head_start_leaves_a_record_among_the_others(bare_home):
    bare_home.score("Jan", hits=1)
    table = bare_home.table("Eva", "Jan", game="chicago", real_dice=True, first=0, head_start=[3, 0])
    for _ in range(22):
        table.move("roll", dice=[6, 6])
    assert table.get_achievements()["records"] == [{"seat": 1, "score": 12, "earlier": 2, "is_record": True}]
    results = bare_home.results()
    assert [[each["rules"] for each in results[name]["records"]] for name in ("Eva", "Jan")] == [
        [],
        [["Real dice"]],
    ]


@pytest.mark.parametrize("steps", ["many", [1], [0, 9], {"0": 1}])
def test_nonsense_in_a_files_options_is_no_head_start(steps):
    assert kinds.head_starts_in({"options": {"head_start": steps}, "players": [{}, {}]}) == [0, 0]


@pytest.mark.parametrize(("child", "offered"), [(None, None), ("Ada", 2)])
def test_among_three_only_a_small_child_is_offered_a_step_after_three_losses(bare_home, child, offered):
    for _ in range(3):
        table = bare_home.table("Eva", "Jan", "Ada", game="pig")
        for seat in (1, 2):
            table.resign(seat=seat)
    if child:
        bare_home.mark_small_child(person=bare_home.id_of(child), is_small_child=True)
    suggested = bare_home.get_achievements(table_id=table.id)["suggested_steps"]
    assert (suggested and suggested["seat"]) == offered
