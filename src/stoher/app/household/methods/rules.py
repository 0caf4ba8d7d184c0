"""The rules that a family keeps under a name."""

from collections.abc import Mapping

from stoher.app.caller import Caller
from stoher.app.household import data, house_rules
from stoher.app.household.methods.base import Methods
from stoher.app.household.overview import overview
from stoher.registry import find_game


class RuleMethods(Methods):
    async def save_rules(
        self, caller: Caller, game: str, name: str, players: int, options: Mapping[str, object]
    ) -> data.Overview:
        home = self._home(caller)
        await house_rules.save(home, find_game(game), name, players, options)
        return await overview(home)

    async def remove_rules(self, caller: Caller, game: str, name: str) -> data.Overview:
        home = self._home(caller)
        await house_rules.remove(home, find_game(game), name)
        return await overview(home)
