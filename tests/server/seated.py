class Seated:
    """A new table, as the holder of its token uses it."""

    def __init__(
        self, client, game="morris", seats=("human", "human"), names=None, real_dice=False, **options
    ):
        body = {"game": game, "seats": seats, "options": options, "names": names, "real_dice": real_dice}
        made = client.post("/api/tables", json=body).raise_for_status().json()
        self.client, self.id, self.token = client, made["id"], made["token"]
        self.path = f"/api/tables/{self.id}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, route=""):
        return self.client.get(self.path + route, headers=self.headers)

    def state(self):
        return self.get().json()

    def post(self, route, **body):
        return self.client.post(f"{self.path}/{route}", json=body, headers=self.headers)

    def play(self, action):
        return self.post("actions", seq=self.state()["seq"], action=action)

    def wait_for_a_person(self):
        with self.client.websocket_connect(f"{self.path}/live", headers=dict(self.headers)) as socket:
            while (state := socket.receive_json())["computer_to_move"]:
                pass
        return state
