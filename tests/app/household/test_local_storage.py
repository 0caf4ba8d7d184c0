"""Taking over what version 0.1.0 kept in a browser."""

import json

import pytest

from tests.app.players import new_table, table_from

SEEN = 1_790_000_000_000


def as_stored(entries):
    return json.dumps([[key, json.dumps(value)] for key, value in entries.items()]).encode()


@pytest.fixture
def release(two_homes):
    """Tables that belong to no household, and what the page kept of them."""
    home, _ = two_homes
    without = home.host.with_a_new_household()
    without.household = None
    won, renamed, unfinished, put_away = (new_table(without, names=["Eva", "Jan"]) for _ in range(4))
    won.resign(seat=1)
    renamed.rename(seat=0, name="Evička")
    renamed.resign(seat=1)
    unfinished.move("a1")
    put_away.move("a1")

    def played(wins):
        over = {table_id: {"game": "morris", "won": wins} for table_id in (won.id, renamed.id, "0" * 24)}
        return over | {unfinished.id: {"game": "morris", "won": False}}

    entries = {
        "family": [
            {"name": "Eva", "colour": 5, "tables": played(True)},
            {"name": "Jan", "colour": 2, "tables": played(False)},
        ],
        "played:ludo": True,
        "answers:puzzle-47": ["0,0,1,0"],
        "set-up:pig": {"seats": [], "options": {"target": 50, "first": 1}, "realDice": False},
        "evening": {
            "names": ["Eva", "Jan"],
            "seats": ["human", "human"],
            "minutes": 60,
            "noStakes": True,
            "items": [
                {"game": "pig", "table": "1" * 24, "points": [0, 2]},
                {"game": "morris", "table": unfinished.id},
                {"game": "ludo"},
            ],
        },
        "table:" + "0" * 24: {"token": "x" * 32, "game": "morris", "names": [], "seen": 1},
    }
    for place, table in enumerate([won, renamed, unfinished, put_away]):
        remembered = {
            "token": table.token,
            "game": "morris",
            "seen": SEEN + place,
            "shelved": table is not unfinished,
        }
        entries[f"table:{table.id}"] = remembered
    return home, entries, won, renamed, unfinished, put_away


def test_everything_is_taken_over_and_counted_once(release):
    home, entries, won, renamed, unfinished, put_away = release
    overview = home.take_over(content=as_stored(entries))
    assert [(person["name"], person["colour"]) for person in overview["people"]] == [("Eva", 5), ("Jan", 2)]
    assert (overview["ticked"], overview["rules"]) == (["ludo", "morris"], {"pig": {"target": 50}})
    assert (overview["evening"]["standing"], overview["evening"]["no_stakes"]) == ([0, 2], True)
    assert home.wins() == {"Eva": 3, "Jan": 0}
    assert [(game["id"], game["time"]) for game in home.list_history()["games"]] == [
        (renamed.id, SEEN + 1),
        (won.id, SEEN),
    ]
    assert home.under_way() == [unfinished.id]
    assert home.note_answer(puzzle="puzzle-47") == {"answers": ["0,0,1,0"]}

    before = home.file()
    home.take_over(content=as_stored(entries))
    assert home.file() == before

    unfinished.resign(seat=0)
    assert (home.wins(), home.results()["Jan"]["games"]) == ({"Eva": 3, "Jan": 1}, 4)
    assert home.get_overview()["evening"]["standing"] == [0, 4]
    assert home.resume(put_away.id).state()["mine"] == [0, 1]


def test_a_renamed_person_keeps_her_games_and_a_waiting_table_finds_its_people(release):
    home, entries, won, renamed, *_ = release
    waiting = new_table(won.host, names=["Jan", "Eva"])
    reviewed = table_from(won.host, '[White "Kasparov"] [Black "Karpov"] 1. e4 1-0')
    entries |= {f"table:{table.id}": {"token": table.token} for table in (waiting, reviewed)}
    home.take_over(content=as_stored(entries))
    waiting.resign(seat=1)
    assert home.history() == home.history(person=home.id_of("Eva")) == [waiting.id, renamed.id, won.id]
    assert home.get_statistics()["tallies"][0]["wins"] == [2, 1]


def test_a_wrong_token_takes_no_table(release):
    home, _, won, *_ = release
    home.take_over(content=as_stored({f"table:{won.id}": {"token": "y" * 32}}))
    assert home.history() == []


def test_an_entry_that_cannot_be_read_does_not_hold_up_the_rest(bare_home):
    family = [
        7,
        {"name": "A\tB", "colour": "red", "tables": {"a": None, "b b": {"game": "pig", "won": True}}},
    ]
    entries = {"family": family, "evening": {"names": 1}, "set-up:none": {}, "answers:x": 3, "table:1": []}
    content = json.dumps([*json.loads(as_stored(entries)), ["played:pig", "{"], ["played:ludo", "true"]])
    overview = bare_home.take_over(content=content.encode())
    assert ([person["name"] for person in overview["people"]], overview["ticked"]) == (["A B"], ["ludo"])
    assert not bare_home.merge_household(content=bare_home.file())["changes_anything"]
