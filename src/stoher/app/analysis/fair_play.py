"""Analysis is help. A player who is to have no hints gets none of it, and one who uses it has had a hint."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress

from stoher.analysis import analyst_of
from stoher.app.caller import Caller
from stoher.app.errors import Forbidden, NotFound
from stoher.app.household import facts
from stoher.app.household.home import Home
from stoher.app.protocols import Clock, Store
from stoher.app.table import Table
from stoher.app.table_service import TableService, retry_on_conflict
from stoher.engine import Game, Match, Seat, Text

# A position counts as that of a game under way if it is at most this many steps beyond it,
STEPS_AHEAD = 2
# and if the game has been played at within this time. An abandoned one must not bar its opening for ever.
LIVE_MILLISECONDS = 24 * 60 * 60 * 1000
MOST_TABLES = 10
WITHOUT_HINTS = Text("You are playing this game without hints. You can analyse it once it is over.")


def seats_at(caller: Caller, table: Table) -> list[Seat]:
    """Its token's. Without any, those of its whole household, whichever device holds them."""
    seating = table.seating
    if own := seating.seats_of(caller.token_hash):
        return own
    tokens = [token for token, household in seating.households.items() if household == caller.household]
    return sorted({seat for token in tokens for seat in seating.seats_of(token)})


def outlined(walked: Iterable[Match], helped: Iterable[int]) -> tuple[Match, list[object]]:
    """The match at the end of a walk, and the outlines of the positions at or just before those `helped`.

    Each of those is given by the number of steps that lead to it.
    """
    wanted = {count - back for count in helped for back in range(STEPS_AHEAD + 1)}

    def noted() -> Iterator[Match]:
        for count, match in enumerate(walked):
            if count in wanted:
                outlines.append(_outline(match))
            yield match

    outlines: list[object] = []
    return deque(noted(), maxlen=1)[0], outlines


def _outline(match: Match) -> object:
    setup = analyst_of(match.rules).editor.read(match.game)
    return setup["pieces"], setup["fields"]["turn"]


class FairPlay:
    def __init__(self, store: Store, clock: Clock, tables: TableService) -> None:
        self._store = store
        self._clock = clock
        self._tables = tables

    async def admit(self, caller: Caller, table: Table) -> None:
        """Refuse a player at this open table, or note that they have had help. Others are free to analyse."""
        seats, seating = seats_at(caller, table), table.seating
        if table.match.outcome or not seats:
            return
        if not seating.hints or set(seats) & set(seating.unaided):
            raise Forbidden(WITHOUT_HINTS)
        await self._tables.save_seating(table, seating.with_mark("hints"))

    @retry_on_conflict
    async def admit_to(self, caller: Caller, rules: type[Game], outlines: list[object]) -> None:
        """As `admit`, for each of the household's games that stands in one of these positions."""
        for table_id in await self._live_tables(caller, rules):
            with suppress(NotFound):
                async with self._tables.open(table_id) as table:
                    has_begun = table.match.log or table.match.options["position"]
                    if has_begun and _outline(table.match) in outlines:
                        await self.admit(caller, table)

    async def _live_tables(self, caller: Caller, rules: type[Game]) -> list[str]:
        if not caller.household:
            return []
        home = Home(self._store, self._clock, caller)
        return [
            game.id
            for game in await home.listed(facts.UNDER_WAY, MOST_TABLES)
            if game.value["game"] == rules.id and home.now - game.value["time"] < LIVE_MILLISECONDS
        ]
