"""An evening of several games, with one standing."""

from collections.abc import Sequence
from dataclasses import replace

from stoher.app import tokens
from stoher.app.caller import Caller
from stoher.app.household import data, evening, head_starts, house_rules, kinds
from stoher.app.household.methods.base import Methods
from stoher.app.household.overview import overview
from stoher.app.table import new_table
from stoher.engine import Refusal, Text
from stoher.registry import find_game


class EveningMethods(Methods):
    async def begin_evening(
        self,
        caller: Caller,
        seats: Sequence[str],
        names: Sequence[str | None],
        games: Sequence[str],
        minutes: int,
        no_stakes: bool = False,
    ) -> data.Overview:
        home = self._home(caller)
        people = await home.people()
        plan = evening.planned(people, seats, names, minutes, no_stakes, home.now)
        ended = [evening.with_games(each, [], home.now) for each in await home.listed("evening")]
        await home.put([*people.changes, *ended, await evening.with_programme(home, plan, games)])
        return await overview(home)

    async def change_programme(self, caller: Caller, games: Sequence[str]) -> data.Overview:
        home = self._home(caller)
        await home.put([await evening.with_programme(home, await evening.current(home), games)])
        return await overview(home)

    async def end_evening(self, caller: Caller) -> data.Overview:
        home = self._home(caller)
        await home.put([evening.with_games(each, [], home.now) for each in await home.listed("evening", 1)])
        return await overview(home)

    async def play_evening(self, caller: Caller, hints: bool = True) -> data.Resumed:
        """The table of the evening's first game that is not over."""
        home = self._home(caller)
        fact = await evening.current(home)
        plan: kinds.Evening = fact.value
        games = await evening.progress(home, plan)
        place = next((place for place, game in enumerate(games) if not game["points"]), None)
        if place is None:
            raise Refusal(Text("All of the evening’s games have been played."))
        if table_id := games[place]["table"]:
            return await self._links.resume(caller, table_id)
        token, rules, seats = tokens.new_token(), find_game(games[place]["game"]), plan["seats"]
        options = await house_rules.familys_options(home, rules, len(seats))
        if not rules.has_dice:  # No throw decides who starts, so the start goes round.
            options["first"] = place % len(seats)
        table = new_table(
            tokens.hashed(token),
            rules,
            [seat["player"] for seat in seats],
            options=options,
            names=[seat["name"] for seat in seats],
            hints=hints,
        )
        households, persons = {table.seating.host: home.id}, [seat["person"] for seat in seats]
        seating = replace(table.seating, households=households, persons=persons)
        table.load_seating(await self._links.with_present_names(caller, seating))
        table = await head_starts.as_remembered(home, table)
        table.billed_client = caller.client
        programme = list(plan["games"])
        programme[place] = kinds.EveningGame(game=rules.id, table=table.id, points=None)
        await self._tables.add(table, {home.id: [evening.with_games(fact, programme, home.now)]})
        return data.Resumed(id=table.id, game=rules.id, token=token)
