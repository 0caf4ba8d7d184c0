"""The OpenAPI description, which is also the list of the public routes."""

from openapi_spec_validator import validate

from stoher.server.answers import Problem
from stoher.server.openapi import OPERATIONS


def test_the_description_is_valid_and_points_nowhere_else(client):
    response = client.get("/openapi.json")
    validate(response.json())
    assert "://" not in response.text
    game = response.json()["components"]["schemas"]["NewTable"]["properties"]["game"]
    assert game["type"] == ["string", "integer"]


def test_every_operation_answers_as_described(client):
    called, places = set(), {"table": "", "seat": 1, "number": 1}

    def call(name, token=None, status=200, /, **body):
        operation = OPERATIONS[name]
        method, path = operation.route.format(**places).split()
        assert bool(token) == (operation.token == "needed")
        if operation.body:
            operation.body.model_validate(body)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        sent = (
            {"content": "1. e4 e5 *"}
            if operation.takes_a_file
            else {"json": body if operation.body else None}
        )
        response = client.request(method, path, headers=headers, **sent)
        assert response.status_code == status, response.text
        if model := operation.answer if status == 200 else Problem:
            model.model_validate(response.json(), strict=True)
        if status == 200:
            called.add(name)
        return response.json()

    made = call("createTable", game="chess", seats=["human", "human"])
    places["table"], host = made["id"], made["token"]
    call("play", host, seq=0, action="e2e4")
    call("play", host, 409, seq=0, action="e2e4")
    call("undo", host, seq=1)
    call("giveSeat", host, player="open")
    call("findTable", code=call("invite", host)["code"])
    guest = call("sitDown", name="Eva")["token"]
    call("rename", guest, name="Evička")
    call("moveSeat", guest)
    call("standIn", host)
    call("freeSeat", host)
    call("allowHints", host, allowed=False)
    call("resign", host, seat=0)
    call("getState")
    call("getRecord")
    call("rematch", host)
    call("declineRematch", host)
    call("deleteTable", host)
    call("getHealth")
    call("listGames")
    call("openGame")
    call("layTable")

    made = call("createTable", game="morris", seats=["human", "open"])
    places["table"], host = made["id"], made["token"]
    guest = call("sitDown")["token"]
    with client.websocket_connect(f"/api/tables/{made['id']}/live", subprotocols=["stoher", guest]) as socket:
        OPERATIONS["getState"].answer.model_validate(socket.receive_json(), strict=True)
        assert call("offerDraw", host, seq=0)["proposal"]["matter"] == "draw"
        assert call("answer", guest, seq=0, matter="draw", agree=True)["over"]

    made = call("createTable", game="backgammon", options={"match_to": 3})
    places["table"] = made["id"]
    call("concede", made["token"], seq=0, seat=0, size="gammon")

    made = call("createTable", game="puzzle-52")
    places["table"] = made["id"]
    call("getHint", made["token"])
    assert called == OPERATIONS.keys()
