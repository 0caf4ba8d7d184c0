import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from starlette.websockets import WebSocketDisconnect

import stoher
from tests.server.seated import Seated
from tests.test_records import any_json


def test_an_action_gives_the_new_state(client):
    table = Seated(client, names=["Eva", None])
    state = table.play("d2").json()
    assert (state["seq"], state["to_move"], state["over"], len(state["actions"])) == (1, 1, False, 23)
    assert state["names"] == ["Eva", "Player 2"]
    assert state["events"][0]["text"] == "Eva places a man on d2."
    assert state == table.state()


def test_a_spectator_sees_the_game_but_is_offered_nothing(client):
    table = Seated(client)
    state = client.get(table.path).json()
    assert (state["to_move"], state["actions"], state["mine"]) == (0, [], [])
    assert table.token not in json.dumps(state)


def test_each_refusal_has_its_status_and_changes_nothing(client):
    table, other = Seated(client), Seated(client)
    before = table.play("d2").json()
    move = {"seq": 1, "action": "d3"}
    for route, body in [
        ("actions", move),
        ("undo", {"seq": 1}),
        ("draw", {"seq": 1}),
        ("resign", {"seat": 0}),
    ]:
        assert client.post(f"{table.path}/{route}", json=body).status_code == 401
        assert client.post(f"{table.path}/{route}", json=body, headers=other.headers).status_code == 403
    assert client.get(f"{table.path}/hint").status_code == 401
    assert table.post("actions", seq=0, action="d3").status_code == 409
    assert client.post("/api/tables/nowhere/actions", json=move, headers=table.headers).status_code == 404
    illegal = table.post("actions?lang=cs", seq=1, action="d2")
    assert (illegal.status_code, illegal.json()) == (422, {"detail": "Tento bod je obsazený."})
    assert table.state() == before


def test_of_racing_requests_one_acts(client):
    table = Seated(client)
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda point: table.post("actions", seq=0, action=point), ["a1", "a4", "a7", "d1"])
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "poker"}, "no game 'poker'"),
        ({"game": "ludo", "seats": ["human"]}, "must be 2–4, not 1"),
        ({"game": "pig", "seats": ["human", "cat"]}, "A seat cannot be 'cat'"),
        ({"game": "pig", "options": {"target": "50"}}, "not '50'"),
        ({"game": "pig", "options": {"seed": 1}}, "no option 'seed'"),
        ({"game": "pig", "names": ["\ud800", "Eva"]}, "one line of text"),
        ({"game": "pig", "seats": 2}, "'seats' cannot be 2"),
        ({"game": "pig", "colour": "red"}, "unknown field, 'colour'"),
        ({}, "lacks 'game'"),
        ([], "must be a JSON object"),
    ],
)
def test_a_bad_set_up_names_its_cause(client, body, cause):
    answer = client.post(
        "/api/tables", content=json.dumps(body), headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"\xff\xfe\x00", b"[" * 50_000, b'{"game": ' + b"9" * 5000 + b"}"], ids=range(5)
)
def test_an_unreadable_body_is_refused(client, body):
    answer = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code in (400, 422)
    assert "request" in answer.json()["detail"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(field=st.sampled_from(["game", "seats", "options", "names", "seq", "action", "seat"]), value=any_json)
def test_no_value_in_any_field_breaks_the_server(client, field, value):
    table = Seated(client)
    for path, body in [
        ("/api/tables", {"game": "pig", "seats": None, "options": None, "names": None}),
        (f"{table.path}/actions", {"seq": 0, "action": "d2"}),
        (f"{table.path}/resign", {"seat": 0}),
    ]:
        if field in body:
            headers = {**table.headers, "Content-Type": "application/json"}
            answer = client.post(path, content=json.dumps(body | {field: value}), headers=headers)
            assert answer.status_code in (200, 409, 422)


def test_the_socket_pushes_each_state_to_player_and_spectator(client):
    table = Seated(client)
    live = f"{table.path}/live"
    with (
        client.websocket_connect(live, ["stoher", table.token]) as player,
        client.websocket_connect(live) as spectator,
    ):
        answers = [table.state(), table.play("d2").json(), table.play("d6").json()]
        assert [player.receive_json() for _ in answers] == answers
        assert [
            (state["seq"], state["actions"]) for state in (spectator.receive_json() for _ in answers)
        ] == [
            (0, []),
            (1, []),
            (2, []),
        ]


def test_a_socket_for_no_table_is_closed(client):
    with client.websocket_connect("/api/tables/nowhere/live") as socket, pytest.raises(WebSocketDisconnect):
        socket.receive_json()


def test_the_computer_replies_and_an_undo_goes_back_past_it(client):
    table = Seated(client, seats=["human", "easy"])
    start = table.state()
    table.play("d2")
    replied = table.wait_for_a_person()
    assert (replied["seq"], replied["names"]) == (2, ["Player 1", "Computer"])
    undone = table.post("undo", seq=2).json()
    assert (undone["seq"], undone["table"], undone["can_undo"]) == (3, start["table"], False)
    assert table.post("undo", seq=3).status_code == 422
    assert table.get("?seq=2").json() == replied
    assert table.get("?seq=4").status_code == 404


def test_computers_alone_finish_a_game_and_nobody_may_act_for_them(client):
    table = Seated(client, "pig", ["easy", "best"], target=20)
    assert table.post("resign", seat=0).status_code == 403
    end = table.wait_for_a_person()
    assert end["history"]["standings"][-1] == end["scores"]
    assert stoher.load(table.get("/record").text).winners == end["winners"] != []


def test_the_computer_stands_in_for_one_who_resigned(client):
    table = Seated(client, "pig", ["human"] * 3, first=0)
    assert table.post("resign", seat=0).json()["resigned"] == [0]
    assert table.wait_for_a_person()["to_move"] == 1


def test_a_hint_is_legal_and_in_the_readers_language(client):
    table = Seated(client)
    for action in ("a1", "d6", "d1"):
        table.play(action)
    assert table.get("/hint?lang=cs").json() == {
        "seq": 3,
        "action": "g1",
        "label": "Položit kámen na g1",
        "why": "Překazíš soupeři mlýn.",
        "detail": None,
    }


def test_a_draw_can_be_agreed_only_where_the_rules_have_one(client):
    drawn = Seated(client).post("draw", seq=0).json()
    assert (drawn["over"], drawn["winners"]) == (True, [])
    assert Seated(client, "pig").post("draw", seq=0).status_code == 422


def test_real_dice_must_be_given_exactly_and_only_at_a_table_that_has_them(client):
    table = Seated(client, "sumo", real_dice=True, first=0)
    for action in ("even 2", "odd 2"):
        assert table.get(f"/preview?action={action}").json() == {"objection": None, "dice": 0}
        table.play(action)
    assert table.get("/preview?action=roll").json()["dice"] == 2
    for dice, cause in [(None, "needs 2"), ([1], "needs 2"), ([1, 2, 3], "2, not 3"), ([1, 7], "1 to 6")]:
        assert cause in table.post("actions", seq=2, action="roll", dice=dice).json()["detail"]
    assert table.post("actions", seq=2, action="roll", dice=[3, 3]).json()["scores"] == [102, 98]
    assert table.get("/record").json()["log"][-1] == {
        "seat": 0,
        "action": "roll",
        "dice": [3, 3],
        "typed": True,
    }
    assert Seated(client, "pig").post("actions", seq=0, action="roll", dice=[6]).status_code == 422
    assert (
        "without dice"
        in client.post("/api/tables", json={"game": "chess", "real_dice": True}).json()["detail"]
    )
