"""The OpenAPI description, which is also the list of the public routes."""

from openapi_schema_validator import OAS31Validator
from openapi_spec_validator import validate


def test_the_description_is_valid_and_points_nowhere_else(client):
    response = client.get("/openapi.json")
    validate(response.json())
    assert "://" not in response.text
    schemas = response.json()["components"]["schemas"]
    assert schemas["NewTable"]["properties"]["game"]["type"] == ["string", "integer"]
    parameters = response.json()["paths"]["/api/tables/{table}/record"]["get"]["parameters"]
    choices = {each["name"]: set(each["schema"].get("enum", ())) for each in parameters}
    assert choices["lang"] == {"en", "cs"}
    assert choices["format"] > {"record", "pgn"}
    assert "undos included" in schemas["State"]["properties"]["seq"]["description"]


def test_every_operation_answers_as_described(client):
    description = client.get("/openapi.json").json()
    operations = {
        operation["operationId"]: (method, path, operation)
        for path, by_method in description["paths"].items()
        for method, operation in by_method.items()
    }
    called, places = set(), {"table": "", "seat": 1, "number": 1}

    def check(value, described):
        schema = described["content"]["application/json"].get("schema", {})
        OAS31Validator(schema | {"components": description["components"]}).validate(value)

    def call(name, token=None, status=200, /, **body):
        method, path, operation = operations[name]
        assert bool(token) == (operation.get("security") == [{"token": []}])
        sent, takes = {}, operation.get("requestBody")
        if takes and "application/json" in takes["content"]:
            check(body, takes)
            sent = {"json": body}
        elif takes:
            sent = {"content": "1. e4 e5 *"}
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = client.request(method, path.format(**places), headers=headers, **sent)
        assert response.status_code == status, response.text
        check(response.json(), operation["responses"]["200" if status == 200 else "4XX"])
        if status == 200:
            called.add(name)
        return response.json()

    made = call("createTable", game="chess", seats=["human", "human"], clock={"seconds": [600, 900]})
    places["table"], host = made["id"], made["token"]
    call("play", host, seq=0, action="e2e4")
    call("play", host, 409, seq=0, action="e2e4")
    call("pause", host)
    call("undo", host, seq=1)
    call("giveSeat", host, player="open")
    call("findTable", code=call("invite", host)["code"])
    guest = call("sitDown", name="Eva")["token"]
    call("rename", guest, name="Evička")
    call("moveSeat", guest)
    call("standIn", host)
    call("freeSeat", host)
    call("allowHints", host, allowed=False)
    call("allowHelp", host, allowed=False)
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
        check(socket.receive_json(), operations["getState"][2]["responses"]["200"])
        assert call("offerDraw", host, seq=0)["proposal"]["matter"] == "draw"
        assert call("answer", guest, seq=0, matter="draw", agree=True)["over"]

    call("analyseTable", host, step=0)
    call("analyseGame")
    call("saveAnalysis", analysis=call("beginAnalysis", game="morris"))
    call("tryMoves", game="morris", actions=["d2"])
    call("findLines", game="backgammon")

    made = call("createTable", game="backgammon", options={"match_to": 3})
    places["table"] = made["id"]
    call("concede", made["token"], seq=0, seat=0, size="gammon")

    made = call("createTable", game="puzzle-52")
    places["table"] = made["id"]
    call("getHint", made["token"])
    assert called == operations.keys()
