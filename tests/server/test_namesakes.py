"""No two seats bear the same name, however the names came."""

import json

import pytest

from stoher.engine.names import LONGEST_NAME
from stoher.server.namesakes import told_apart
from tests.server.seated import Seated, serving
from tests.server.test_store import execute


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
    assert told_apart(names) == distinct


def test_whoever_takes_a_name_last_gets_the_number(client):
    host = Seated(client, "pig", ["human", "human", "open"], ["Eva", " eva ", None])
    host.joined_by("EVA")
    assert host.get("/record").json()["names"] == ["Eva", "eva (2)", "EVA (3)"]
    host.post("seats/1/name", name="Jan")
    assert host.post("seats/0/name", name="Jan").json()["names"] == ["Jan (2)", "Jan", "EVA (3)"]
    assert host.post("seats/1/name", name="JAN").json()["names"][1] == "JAN"


@pytest.mark.parametrize(
    ("language", "given", "usual"),
    [
        ("en", ["Computer", "Player 4"], ["Computer (2)", "Player 4 (2)", "Free seat 5", "Free seat 6"]),
        ("cs", ["počítač", "Hráč 4"], ["Počítač (2)", "Hráč 4 (2)", "Volné místo 5", "Volné místo 6"]),
    ],
)
def test_the_names_that_the_table_gives_are_distinct_too(client, language, given, usual):
    table = Seated(client, "pig", ["human", "human", "easy", "human", "open", "open"], given + [None] * 4)
    assert table.get(f"?lang={language}").json()["names"] == given + usual


def test_a_table_stored_with_namesakes_opens_and_so_does_its_record(client, tmp_path):
    table = Seated(client)
    table.play("d2")
    execute(tmp_path, f"UPDATE tables SET names = '{json.dumps(['Eva', 'Eva'])}'")
    with serving(tmp_path) as table.client:
        assert table.play("d6").json()["names"] == ["Eva", "Eva (2)"]
        record = table.get("/record")
        assert record.json()["names"] == ["Eva", "Eva"]
        table.post("resign", seat=0)
        assert table.but(**table.post("rematch").json()).get("/record").json()["names"] == ["Eva", "Eva (2)"]
    assert client.post("/api/files/1", content=record.content).json()["names"] == ["Eva", "Eva (2)"]
    laid = client.post("/api/files/1/table", content=record.content).json()
    assert table.but(client=client, **laid).state()["names"] == ["Eva", "Eva (2)"]
