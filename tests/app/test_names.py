"""No two seats bear the same name, however the names came."""

import pytest

from stoher.app.names import unique_names
from stoher.engine.names import LONGEST_NAME
from tests.app.players import new_table


@pytest.mark.parametrize(
    ("names", "distinct"),
    [
        (["Eva", "EVA", "eva"], ["Eva", "EVA (2)", "eva (3)"]),
        (["Jan Novák", "jan \N{NO-BREAK SPACE}nova\u0301k"], ["Jan Novák", "jan \xa0nova\u0301k (2)"]),
        (["Eva", "E\N{ZERO WIDTH SPACE}va"], ["Eva", "E\u200bva (2)"]),
        (["Eva", "Eva", "Eva (2)"], ["Eva", "Eva (3)", "Eva (2)"]),
        (["x" * LONGEST_NAME] * 2, ["x" * LONGEST_NAME, "x" * (LONGEST_NAME - 4) + " (2)"]),
        (["Jiří", "Jiri", None, None], ["Jiří", "Jiri", None, None]),
    ],
)
def test_names_are_compared_as_people_would(names, distinct):
    assert unique_names(names) == distinct


def test_whoever_takes_a_name_last_gets_the_number(full_host):
    host = new_table(full_host, "pig", ["human", "human", "open"], ["Eva", " eva ", None])
    host.joined_by("EVA")
    assert host.record()["names"] == ["Eva", "eva (2)", "EVA (3)"]
    host.rename(seat=1, name="Jan")
    assert host.rename(seat=0, name="Jan")["names"] == ["Jan (2)", "Jan", "EVA (3)"]
    assert host.rename(seat=1, name="JAN")["names"][1] == "JAN"


@pytest.mark.parametrize(
    ("language", "given", "usual"),
    [
        ("en", ["Chick", "Player 4"], ["Chick (2)", "Player 4 (2)", "Free seat 5", "Free seat 6"]),
        ("cs", ["kuře", "Hráč 4"], ["Kuře (2)", "Hráč 4 (2)", "Volné místo 5", "Volné místo 6"]),
    ],
)
def test_the_names_that_the_table_gives_are_distinct_too(any_host, language, given, usual):
    seats = ["human", "human", "easy", "human", "open", "open"]
    table = new_table(any_host, "pig", seats, given + [None] * 4, language=language, first=0)
    assert table.state()["names"] == given + usual


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["Eva", "Chick", "Hare 1", "Fox", "Hare 2", "Owl", "Rex"]),
        ("cs", ["Eva", "Kuře", "Zajíc 1", "Liška", "Zajíc 2", "Sova", "Rex"]),
    ],
)
def test_a_level_goes_by_its_animal_unless_it_is_given_a_name(full_host, language, names):
    seats = ["human", "easy", "medium", "hard", "medium", "best", "medium"]
    table = new_table(full_host, "pig", seats, ["Eva", *[None] * 5, "Rex"], language=language, first=0)
    state = table.state()
    assert (state["names"], state["seats"]) == (names, seats)


def test_the_name_follows_a_change_of_level(full_host):
    table = new_table(full_host, "pig", ["human", "easy"], first=0)
    assert table.give_seat(seat=1, player="best")["names"][1] == "Owl"
