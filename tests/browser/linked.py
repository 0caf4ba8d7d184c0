"""A table by link, with the first seat in a browser and the second played through the API."""

import json

_REMEMBER = "([id, table]) => { localStorage[`stoher:table:${id}`] = table }"


class Linked:
    def __init__(self, player, game, names=("Eva", None), clock=None, is_watching=False, **options):
        self.player = player
        set_up = {"game": game, "seats": ["human", "open"], "names": names, "options": options}
        post = player.call if is_watching else player._make
        made = post("/api/tables", json.dumps(set_up | ({"clock": clock} if clock else {})))
        self._address = f"/api/tables/{made['id']}"
        guest = player.call(f"{self._address}/seats", '{"name": "Jan"}')
        self._tokens = [made["token"], guest["token"]]
        if not is_watching:
            remembered = json.dumps({"token": made["token"], "game": game, "opened": True})
            player.page.evaluate(_REMEMBER, [made["id"], remembered])
        player.page.goto(f"/tables/{made['id']}")
        self.wait_for_seq(0)

    def send(self, *actions):
        """For whichever seat is to move."""
        for action in actions:
            state = self.player.call(self._address)
            body = json.dumps({"seq": state["seq"], "action": action})
            seq = self.player.call(f"{self._address}/actions", body, self._tokens[state["to_move"]])["seq"]
        return seq

    def play(self, *actions):
        self.wait_for_seq(self.send(*actions))

    def wait_for_seq(self, seq):
        self.player.wait_for(f'#table[aria-busy="false"][data-seq="{seq}"]')

    def notation(self):
        return self.player.call(self._address)["table"]["notation"]
