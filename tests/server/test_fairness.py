"""Nobody at a table knows more than the others, and all can see which moves the computer made."""

import pytest

from tests.server.seated import Seated, first, serving


def dice_after(table, action):
    return table.play(action).raise_for_status().json()["table"]["dice"]


def peek(table):
    """Fifteen faces, thrown and then taken back."""
    seen = [dice_after(table, action) for action in ("roll", "keep", "keep")]
    for _ in seen:
        table.post("undo", seq=table.state()["seq"]).raise_for_status()
    return seen


def open_and_join(table):
    table.post("seats/1/player", player="open").raise_for_status()
    table.joined_by("Jan")


def move_a_seat(table):
    table.joined_by(code=table.post("seats/1/move").json()["code"])


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("let_in", [None, open_and_join, move_a_seat])
def test_throws_that_were_taken_back_wait_until_somebody_new_comes(client, tmp_path, let_in, restarts):
    table = Seated(client, "yacht", first=0)
    seen = peek(table)
    if let_in:
        let_in(table)
    with serving(tmp_path) as restarted:
        table.client = restarted if restarts else client
        thrown = [dice_after(table, action) for action in ("roll", "keep", "keep")]
    assert (thrown == seen) == (let_in is None)


def marked(table):
    return ["(Played by the computer.)" in event["text"] for event in table.state()["recent"]]


def test_a_move_by_the_computer_is_marked_once_the_seat_is_a_persons_again(client, tmp_path):
    host = Seated(client, seats=["human", "open"], first=0)
    guest = host.joined_by("Jan")
    host.post("seats/0/player", player="easy")
    guest.wait_for_a_person()
    assert (marked(guest), "by_computer" in guest.get("/record").text) == ([False], False)
    host.post("seats/0/player", player="human")
    guest.play(guest.state()["actions"][0])
    assert marked(guest) == marked(host) == [True, False]
    reopened = client.post("/api/files/1/table?seats=human&seats=human", content=guest.get("/record").text)
    assert marked(guest.but(**reopened.json())) == [True, False]
    with serving(tmp_path) as restarted:
        assert marked(guest.but(client=restarted, token="")) == [True, False]


def test_a_move_for_an_absent_guest_is_marked_at_once(client):
    host = Seated(client, seats=["open", "human"], first=0)
    host.joined_by("Jan")
    with host.listening() as socket:
        host.post("seats/0/stand-in").raise_for_status()
        (event,) = first(socket, lambda state: state["seq"] == 1)["events"]
    assert (event["kind"], event["player"]) == ("move", 0)
    assert event["text"].endswith(". (Played by the computer.)")
