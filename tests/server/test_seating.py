"""A mixed table: inviting, sitting down, being present, moving, and what only the host may do."""

import json
from datetime import timedelta

import pytest
from starlette.websockets import WebSocketDisconnect

from stoher.server import seating
from tests.server.seated import Seated, first


@pytest.fixture
def host(client):
    return Seated(client, seats=["human", "open"], names=["Eva", None])


@pytest.fixture
def guest(host):
    return host.joined_by("Jan")


def test_an_invitation_leads_to_the_table_and_holds_no_token(client, host):
    way = host.post("invitation").json()
    assert way["link"] == f"http://testserver/tables/{host.id}"
    assert host.token not in json.dumps(way)
    assert host.post("invitation").json() == way
    assert client.post("/api/codes", json={"code": way["code"]}).json() == {"id": host.id, "seat": None}
    assert host.post("seats", code=way["code"]).status_code == 422


def test_two_children_a_grandmother_and_a_bot_each_play_their_own_seats(client):
    tablet = Seated(client, "pig", ["human", "human", "open", "easy"], first=1)
    phone = tablet.joined_by("Babička")
    assert (tablet.state()["mine"], phone.state()["mine"]) == ([0, 1], [2])
    assert (phone.state()["actions"], phone.play("roll").status_code) == ([], 403)
    for screen, seat in [(tablet, 1), (phone, 2)]:
        while (state := screen.state())["to_move"] == seat:
            screen.play(state["actions"][-1]).raise_for_status()
    assert tablet.wait_for_a_person()["to_move"] == 0


def test_a_latecomer_watches_and_a_resent_request_takes_one_seat(client):
    table = Seated(client, "pig", ["human", "open", "open"])
    claim = {"name": "Jan", "token": "j" * 32}
    assert [table.post("seats", **claim).json()["seat"] for _ in range(2)] == [1, 1]
    table.joined_by("Ota")
    late = table.post("seats", name="Iva")
    assert (late.status_code, late.json()["detail"]) == (409, "Every seat is taken, but you can watch.")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("actions", {"seq": 0, "action": "d2"}),
        ("resign", {"seat": 0}),
        ("seats/0/name", {"name": "Goose"}),
        ("seats/0/move", {}),
        ("seats/0/player", {"player": "easy"}),
        ("seats/0/stand-in", {}),
        ("seats/1/free", {}),
        ("hints", {"allowed": False}),
    ],
)
def test_neither_a_guest_nor_a_spectator_can_act_for_the_host(client, host, guest, route, body):
    before = host.state()
    with host.listening() as socket:
        socket.receive_json()
        assert guest.post(route, **body).status_code == 403
    assert host.but(token="s" * 32).post(route, **body).status_code == 403
    assert client.post(f"{host.path}/{route}", json=body).status_code == 401
    assert host.state() == before


def test_the_host_cannot_act_for_a_guest(host, guest):
    host.play("d2")
    refused = [
        host.play("d6"),
        host.get("/hint"),
        host.post("resign", seat=1),
        host.post("seats/1/move"),
        host.post("seats/1/name", name="Goose"),
        host.post("seats/1/player", player="human"),
    ]
    assert {answer.status_code for answer in refused} == {403}


def test_everybody_sees_who_is_connected(client, host, guest):
    with host.listening("?presence=1") as socket:
        first(socket, lambda message: message == {"present": [0], "watching": 0})
        with guest.listening(), client.websocket_connect(f"{host.path}/live"):
            first(socket, lambda message: message == {"present": [0, 1], "watching": 1})
            assert host.post("seats/1/stand-in").status_code == 409
        first(socket, lambda message: message == {"present": [0], "watching": 0})


def test_the_computer_minds_a_seat_until_its_player_is_back(host, guest):
    host.play("d2")
    assert host.post("seats/1/stand-in").json()["away"] == [1]
    assert host.wait_for_a_person()["seq"] == 2
    assert "Jan is away" in host.post("undo", seq=2).json()["detail"]
    assert guest.state()["away"] == []
    assert host.play(host.state()["actions"][0]).json()["computer_to_move"] is False


def test_guests_go_on_while_the_host_is_gone_and_the_host_can_return(client):
    host = Seated(client, "pig", ["human", "open", "open"], first=0)
    guest = host.joined_by("Jan")
    with host.listening() as socket:
        socket.receive_json()
        assert guest.post("seats/2/player", player="easy").status_code == 403
    assert guest.post("seats/2/player", player="easy").json()["seats"] == ["human", "human", "easy"]
    assert guest.post("seats/0/stand-in").json()["away"] == [0]
    assert guest.wait_for_a_person()["to_move"] == 1
    assert (host.state()["away"], host.state()["host"]) == ([], True)


def test_a_guest_never_takes_anything_from_an_absent_host_or_another_guest(client):
    host = Seated(client, "pig", ["human", "open", "open", "open"])
    guest, _ = host.joined_by("Jan"), host.joined_by("Ota")
    refused = [
        *(guest.post(f"seats/{seat}/player", player="easy") for seat in (0, 1, 2)),
        *(guest.post(f"seats/{seat}/free") for seat in (0, 2)),
        guest.post("seats/3/player", player="human"),
        guest.post("hints", allowed=False),
        client.delete(host.path, headers=guest.headers),
    ]
    assert {answer.status_code for answer in refused} == {403}


def test_the_host_frees_a_strangers_seat_and_the_stranger_cannot_get_it_back(host):
    stranger = host.joined_by("Nobody")
    code = stranger.post("seats/1/move").json()["code"]
    host.play("d2")
    with stranger.listening() as socket:
        assert socket.receive_json()["unseated"] is False
        freed = host.post("seats/1/free").json()
        told = socket.receive_json()
    assert (freed["seats"], freed["names"]) == (["human", "open"], ["Eva", "Free seat"])
    assert (told["unseated"], told["mine"], told["actions"]) == (True, [], [])
    assert host.post("seats/1/free").json() == freed
    refused = [stranger.play("d6"), stranger.post("invitation"), stranger.post("seats", token=stranger.token)]
    assert {(answer.status_code, answer.json()["detail"]) for answer in refused} == {
        (403, "The host has freed your seat. You can still watch.")
    }
    assert stranger.post("seats", code=code).status_code == 404
    assert host.joined_by("Jan").play("d6").status_code == 200
    assert host.post("seats/0/free").status_code == 422


def test_a_seat_freed_by_mistake_can_be_moved_back(host, guest):
    host.post("seats/1/stand-in")
    assert host.post("seats/1/free").json()["away"] == []
    host.post("seats/1/player", player="human")
    guest.joined_by(code=host.post("seats/1/move").json()["code"], token=guest.token)
    assert (guest.state()["mine"], guest.state()["unseated"]) == ([1], False)


def test_a_seat_moves_once_and_the_old_device_loses_it(host, guest):
    code = guest.post("seats/1/move").json()["code"]
    laptop = guest.joined_by(code=code)
    assert (laptop.state()["mine"], laptop.state()["names"]) == ([1], ["Eva", "Jan"])
    assert guest.post("resign", seat=1).status_code == 403
    assert guest.post("seats", code=code).status_code == 404


def test_a_code_runs_out(guest, monkeypatch):
    monkeypatch.setattr(seating, "MOVE_LASTS", timedelta(0))
    assert guest.post("seats", code=guest.post("seats/1/move").json()["code"]).status_code == 404


def test_hints_are_a_setting_that_all_can_see(client, host, guest):
    host.post("hints", allowed=False)
    assert guest.state()["hints"] is client.get(host.path).json()["hints"] is False
    assert host.get("/hint").status_code == 403


def test_a_rematch_keeps_the_seats(host, guest):
    assert guest.post("rematch").status_code == 422
    host.post("resign", seat=0)
    again = guest.post("rematch").json()
    assert host.post("rematch").json() == again
    state = guest.but(**again).state()
    assert (state["seq"], state["names"], state["mine"]) == (0, ["Eva", "Jan"], [1])


def test_a_declined_rematch_is_told_to_those_who_wait_at_it(client, host, guest):
    host.post("resign", seat=0)
    assert guest.post("decline-rematch").status_code == 409
    again = host.post("rematch").json()
    assert host.but(token="s" * 32).post("decline-rematch").status_code == 403
    with host.but(**again).listening() as socket:
        assert socket.receive_json()["declined"] == []
        assert guest.post("decline-rematch").json()["id"] == host.id
        assert socket.receive_json()["declined"] == [1]
    assert guest.post("rematch").json() == again
    assert guest.but(**again).state()["declined"] == [], "coming after all takes it back"
    client.delete(host.but(**again).path, headers=host.headers).raise_for_status()
    assert guest.post("decline-rematch").status_code == 200


def test_only_the_host_deletes_a_table_and_its_sockets_are_told(client, host, guest):
    code = host.post("invitation").json()["code"]
    assert client.delete(host.path, headers=guest.headers).status_code == 403
    with guest.listening() as socket:
        socket.receive_json()
        client.delete(host.path, headers=host.headers).raise_for_status()
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert (closed.value.code, host.get().status_code) == (4404, 404)
    assert client.post("/api/codes", json={"code": code}).status_code == 404


def test_an_undo_needs_consent_and_goes_back_to_the_askers_move(host, guest):
    host.play("d2")
    guest.play("d6")
    asked = host.post("undo", seq=2).json()
    assert (asked["seq"], asked["proposal"]["by"]) == (2, 0)
    assert host.post("undo", seq=2).json() == asked
    assert host.post("answer", seq=2, matter="undo", agree=True).json() == asked
    assert guest.post("answer", seq=2, matter="draw", agree=True).status_code == 409
    undone = guest.post("answer", seq=2, matter="undo", agree=True).json()
    assert (undone["seq"], undone["to_move"], host.get("/record").json()["log"]) == (3, 0, [])
    assert guest.post("answer", seq=2, matter="undo", agree=True).status_code == 409


def test_a_request_lapses_with_the_next_move_and_no_means_no(host, guest):
    guest.post("draw", seq=0)
    assert host.play("d2").json()["proposal"] is None
    assert host.post("answer", seq=1, matter="draw", agree=True).status_code == 409
    guest.post("draw", seq=1)
    assert host.post("answer", seq=1, matter="draw", agree=False).json()["over"] is False
    assert guest.post("draw", seq=1).json()["detail"] == "Eva has already said no."


def test_between_screens_there_is_no_undo_across_a_throw(client):
    table = Seated(client, "pig", ["human", "open"], first=0)
    table.joined_by("Jan")
    assert table.play("roll").json()["can_undo"] is False
    assert "a throw cannot be taken back" in table.post("undo", seq=1).json()["detail"]


@pytest.mark.parametrize("third", ["human", "easy"])
def test_between_screens_a_mistyped_throw_is_corrected_by_consent(client, third):
    """The mistake ends the turn, and the computer may have thrown since."""
    host = Seated(client, "pig", ["human", third, "open"], real_dice=True, first=0)
    guest = host.joined_by("Jan")
    host.post("actions", seq=0, action="roll", dice=[1])
    seq = host.wait_for_a_person()["seq"]
    asked = host.post("undo", seq=seq).json()
    assert (asked["seq"], asked["correcting"]) == (seq, True)
    guest.post("answer", seq=seq, matter="undo", agree=True)
    host.post("actions", seq=seq + 1, action="roll", dice=[6])
    assert [step["dice"] for step in host.get("/record").json()["log"]] == [[6]]


def test_a_mistyped_throw_is_corrected_by_those_who_are_there(client):
    host = Seated(client, "pig", ["human", "open", "open"], real_dice=True, first=0)
    _, present = host.joined_by("Jan"), host.joined_by("Ola")
    host.post("seats/1/stand-in").raise_for_status()
    host.post("actions", seq=0, action="roll", dice=[1])
    seq = host.wait_for_a_person()["seq"]
    assert host.post("undo", seq=seq).json()["correcting"]
    assert present.post("answer", seq=seq, matter="undo", agree=True).json()["to_move"] == 0
