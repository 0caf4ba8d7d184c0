"""Kill the server at random under load, and see what it kept: `python benchmarks/crash.py [KILLS]`."""

import asyncio
import sys
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from serving import Http, Server, stoher

# Games that do not end meanwhile. At every other table, a person plays two computers.
SEATS = [["human", "human"], ["human", "easy", "easy"]] * 6
OPTIONS = {"target": 10_000, "first": 0}
MOST_ACTIONS_A_LIFE = 150
PATIENCE_SECONDS = 60

random = Random()


@dataclass
class Witness:
    """Plays at one table, and remembers all that the server has acknowledged."""

    id: str
    token: str
    actions: dict[int, str] = field(default_factory=dict)
    last: Any = None

    async def play(self, http: Http, acknowledged: asyncio.Queue[None]) -> None:
        with suppress(ConnectionError):
            while True:
                state = await self.await_my_turn(http)
                action = random.choice(state["actions"])
                self.last = await http.ask(
                    f"/{self.id}/actions", self.token, {"seq": state["seq"], "action": action}
                )
                self.actions[self.last["seq"]] = action
                acknowledged.put_nowait(None)

    async def await_my_turn(self, http: Http) -> Any:
        while not self.last or self.last["computer_to_move"]:
            self.last = await http.ask(f"/{self.id}", self.token)
        return self.last

    async def check(self, http: Http) -> None:
        log = (await http.ask(f"/{self.id}/record"))["log"]
        lost = [
            seq for seq, action in self.actions.items() if seq > len(log) or log[seq - 1]["action"] != action
        ]
        assert not lost, f"Acknowledged actions are lost: {lost}"
        if self.last:  # The scores and the tally in a state depend on every die before it.
            assert await http.ask(f"/{self.id}?seq={self.last['seq']}", self.token) == self.last
        self.last = None
        await self.await_my_turn(http)


async def one_life(server: Server, witnesses: list[Witness], killed: bool) -> None:
    with closing(Http(server.port)) as http:
        for seats in SEATS[len(witnesses) :]:
            witnesses.append(
                Witness(**await http.ask("", body={"game": "pig", "seats": seats, "options": OPTIONS}))
            )
        for witness in witnesses:
            await witness.check(http)
        if not killed:
            return
        acknowledged: asyncio.Queue[None] = asyncio.Queue()
        async with asyncio.TaskGroup() as players:
            for witness in witnesses:
                players.create_task(witness.play(http, acknowledged))
            for _ in range(random.randint(1, MOST_ACTIONS_A_LIFE)):
                await acknowledged.get()
            # Not straight after an answer, but anywhere in the work on the next ones.
            asyncio.get_running_loop().call_later(random.uniform(0, 0.02), server.process.kill)


def main(kills: int) -> None:
    witnesses: list[Witness] = []
    interrupted = 0
    with tempfile.TemporaryDirectory() as folder:
        for life in range(kills + 1):
            with stoher(Path(folder)) as server:
                asyncio.run(asyncio.wait_for(one_life(server, witnesses, life < kills), PATIENCE_SECONDS))
            interrupted += sum(witness.last["computer_to_move"] for witness in witnesses)
    actions = sum(len(witness.actions) for witness in witnesses)
    print(f"{kills} kills: all {actions} acknowledged actions were kept.")
    print(f"The computer was last seen to be on the move {interrupted} times, and each time moved on.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
