import copy

from fastapi.testclient import TestClient

from stoher.app.clock import SystemClock
from stoher.server.asgi import create_server
from stoher.server.guards.site import Site
from stoher.server.storage.store import SqlStore

TEST_SITE = Site(public_url="http://testserver")


def serving(place, site=TEST_SITE, address="127.0.0.1", clock=None, **client):
    """A client of a server inside this process, which takes it to be calling from `address`."""
    return TestClient(
        create_server(SqlStore(place), site, clock or SystemClock()), client=(address, 1), **client
    )


class Seated:
    """A new table, as the holder of its token uses it over HTTP."""

    def __init__(
        self,
        client,
        game="morris",
        seats=("human", "human"),
        names=None,
        real_dice=False,
        clock=None,
        **options,
    ):
        body = {"game": game, "seats": seats, "options": options, "names": names, "real_dice": real_dice}
        made = client.post("/api/tables", json=body | {"clock": clock}).raise_for_status().json()
        self.client, self.id, self.token = client, made["id"], made["token"]

    @property
    def path(self):
        return f"/api/tables/{self.id}"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def but(self, **changes):
        """The same, with another `token`, `client` or `id`."""
        other = copy.copy(self)
        vars(other).update(changes)
        return other

    def joined_by(self, name=None, **more):
        taken = self.client.post(f"{self.path}/seats", json={"name": name, **more}).raise_for_status()
        return self.but(token=taken.json()["token"])

    def get(self, route=""):
        return self.client.get(self.path + route, headers=self.headers)

    def state(self):
        return self.get().json()

    def post(self, route, **body):
        return self.client.post(f"{self.path}/{route}", json=body, headers=self.headers)

    def play(self, action):
        return self.post("actions", seq=self.state()["seq"], action=action)

    def listening(self, query=""):
        return self.client.websocket_connect(f"{self.path}/live{query}", headers=self.headers)

    def wait_for_a_person(self):
        with self.listening() as socket:
            return first(socket, lambda state: not state["computer_to_move"])


def first(socket, wanted):
    while not wanted(message := socket.receive_json()):
        pass
    return message
