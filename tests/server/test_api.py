"""What is particular to HTTP. The use cases are in tests/app, and run against the server too."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from starlette.websockets import WebSocketDisconnect

from tests.server.seated import Seated
from tests.test_records import any_json


def test_of_racing_requests_one_acts(client):
    table = Seated(client)
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda point: table.post("actions", seq=0, action=point), ["a1", "a4", "a7", "d1"])
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "pig", "names": ["\ud800", "Eva"]}, "one line of text"),
        ({"game": "pig", "seats": 2}, "'seats' cannot be 2"),
        ({"game": "pig", "colour": "red"}, "unknown field, 'colour'"),
        ({"game": "pig", "seed": 1}, "unknown field, 'seed'"),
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


def test_a_socket_for_no_table_is_closed(client):
    with client.websocket_connect("/api/tables/nowhere/live") as socket, pytest.raises(WebSocketDisconnect):
        socket.receive_json()


def test_a_browser_gives_its_token_as_a_subprotocol(client):
    table = Seated(client)
    with client.websocket_connect(f"{table.path}/live", ["stoher", table.token]) as socket:
        assert socket.receive_json() == table.state()


def test_an_action_needs_no_content_type(client):
    table = Seated(client)
    answer = client.post(f"{table.path}/actions", content='{"seq": 0, "action": "d2"}', headers=table.headers)
    assert answer.json()["seq"] == 1


def test_a_whole_score_is_sent_as_an_integer(client):
    assert '"scores":[0,0]' in Seated(client, "pig").get().text


def test_links_lead_to_the_table_and_keep_a_seats_code_out_of_the_logs(client):
    host = Seated(client, seats=["human", "open"])
    invitation, move = host.post("invitation").json(), host.post("seats/0/move").json()
    assert invitation["link"] == f"http://testserver/tables/{host.id}"
    assert move["link"] == f"{invitation['link']}#{move['code'].replace(' ', '')}"
