import pytest

from tests.server.seated import Seated


def test_a_table_is_under_way_once_a_person_has_played_or_friends_are_invited(client):
    untouched, played, deleted = (Seated(client) for _ in range(3))
    invited, joined = (Seated(client, seats=["human", "open"]) for _ in range(2))
    joined.joined_by("Eva")
    by_the_computer = Seated(client, seats=["easy", "human"])
    assert by_the_computer.wait_for_a_person()["seq"] == 1
    for table in (played, deleted):
        table.play("a1").raise_for_status()
    client.delete(deleted.path, headers=deleted.headers).raise_for_status()
    tables = [table.id for table in (untouched, played, deleted, invited, joined, by_the_computer)]
    answer = client.post("/api/unfinished", json={"tables": tables})
    assert answer.json() == {"under_way": [played.id, invited.id, joined.id]}


@pytest.mark.parametrize("tables", [["a"] * 201, ["\0"], [1], "a"])
def test_a_bad_list_of_tables_is_refused(client, tables):
    assert client.post("/api/unfinished", json={"tables": tables}).status_code == 422
