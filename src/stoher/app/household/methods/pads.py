"""Score pads, for playing with the real box."""

from collections.abc import Sequence

from stoher.app.caller import Caller
from stoher.app.household import data, pads
from stoher.app.household.methods.base import Methods


class PadMethods(Methods):
    async def begin_pad(
        self, caller: Caller, names: Sequence[str], game: str | None = None, lowest_wins: bool = False
    ) -> data.Pad:
        """With the game's own sheet if it has one, and else with a running total."""
        home = self._home(caller)
        return await pads.shown(home, await pads.begin(home, game, names, lowest_wins))

    async def get_pad(self, caller: Caller, pad: str) -> data.Pad:
        return await pads.shown(self._home(caller), pad)

    async def write_on_pad(
        self, caller: Caller, pad: str, row: int, seat: int, points: int | None
    ) -> data.Pad:
        await pads.write(self._home(caller), pad, row, seat, points)
        return await self.get_pad(caller, pad)

    async def finish_pad(self, caller: Caller, pad: str) -> data.Pad:
        await pads.add_up(self._home(caller), pad, finish=True)
        return await self.get_pad(caller, pad)

    async def delete_pad(self, caller: Caller, pad: str) -> data.Overview:
        await pads.delete(self._home(caller), pad)
        return await self.get_overview(caller)
