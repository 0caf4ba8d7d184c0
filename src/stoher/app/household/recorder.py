"""What each change at a table adds to the households that play there. It is stored in the same write."""

from contextlib import suppress
from typing import cast

from cachetools import TTLCache

from stoher.app import limits
from stoher.app.errors import NotFound
from stoher.app.household import kinds, moves
from stoher.app.household.facts import NO_NEWS, Fact, HouseholdId, News, milliseconds
from stoher.app.household.seats import credited_to
from stoher.app.protocols import Clock, Store
from stoher.app.seating import Seating
from stoher.app.table import Table, steps_undone_by
from stoher.engine import Refusal, Seat
from stoher.engine.options import Written
from stoher.registry import description_of

_PER_MOVE = 1_000_000


class Recorder:
    """To save writes, a household hears of the moves of one game only now and then, until it ends."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        # For each household, the table whose moves it need not hear of for now.
        self._quiet: TTLCache[HouseholdId, str] = TTLCache(
            limits.TABLES_IN_MEMORY, limits.QUIET_SECONDS, clock.now
        )

    async def news_of_table(self, table: Table) -> News:
        return await self._news(table) if _status(table) != "unplayed" else NO_NEWS

    async def news_of_entry(self, table: Table) -> News:
        if table.match.outcome or steps_undone_by(table.entries[-1]):
            return await self._news(table)
        if all(self._quiet.get(household) == table.id for household in table.seating.households.values()):
            return NO_NEWS
        return await self.news_of_table(table)

    async def news_of_seating(self, table: Table, before: Seating, time: int | None = None) -> News:
        """The game keeps its time, and so its place in the history."""
        seating = table.seating
        if _recorded_part(before) == _recorded_part(seating):
            return NO_NEWS
        households = {*before.households.values(), *seating.households.values()}
        told = [fact for each in households for fact in await self._game_in(each, table.id)]
        if not told and _status(table) == "unplayed":
            return NO_NEWS
        times = [fact.value["time"] for fact in told if not fact.is_gone]
        news = dict(await self._news(table, max(times, default=time)))
        for unseated in households.difference(seating.households.values()):
            news[unseated] = _gone(table.id, _version(table))
        return news

    async def news_for_a_file(self, table: Table, time: int) -> News:
        """An unfinished game as it stands, with its moves."""
        return await self._news(table, time, with_moves=True)

    async def news_of_deletion(self, table_id: str, by: HouseholdId | None) -> News:
        """The other households keep a game that was finished."""
        households, news = {by}, {}
        with suppress(ValueError, TypeError, KeyError, Refusal):  # Even a damaged table can be deleted.
            _, seating, entries = await self._store.load(table_id)
            households.update(seating.households.values())
            table_id = seating.original_at(len(entries)) or table_id
        for household in filter(None, households):
            for fact in await self._game_in(household, table_id):
                if not fact.is_gone and (household == by or fact.value["status"] != "over"):
                    news[household] = _gone(table_id, fact.version)
        return news

    def note_stored(self, table: Table, news: News) -> None:
        for household in news:
            self.record_the_next_move(household)
            if _status(table) == "under-way" and self._store.keeps_tables:
                self._quiet[household] = table.id

    def record_the_next_move(self, household: HouseholdId) -> None:
        self._quiet.pop(household, None)

    async def _game_in(self, household: HouseholdId, table_id: str) -> list[Fact]:
        return await self._store.get_facts(household, [f"game:{table_id}"])

    async def _news(self, table: Table, time: int | None = None, *, with_moves: bool = False) -> News:
        households, original = table.seating.households.values(), table.seating.original
        if not households or table.id_in_household != table.id:
            return NO_NEWS
        time = milliseconds(self._clock.now()) if time is None else time
        facts = [Fact(f"game:{table.id}", _version(table), _summary(table, time))]
        if table.match.outcome or with_moves or not self._store.keeps_tables:
            if "position" in table.seating.marks and not table.match.notes:
                with suppress(NotFound):  # It is only now being added.
                    table.match.notes = await self._store.notes_of(table.id)
            facts.append(Fact(f"moves:{table.id}", _version(table), moves.packed(table)))
        if original:
            facts += _gone(original["id"], original["version"], continued_as=table.id)
        return dict.fromkeys(households, facts)


def _version(table: Table) -> int:
    """A move outranks any number of changes to the seating."""
    return table.seq * _PER_MOVE + min(table.seating.version, _PER_MOVE - 2)


def _gone(table_id: str, version: int, continued_as: str | None = None) -> list[Fact]:
    """It outranks the game at that version, and at any other until its next move."""
    before_the_next_move = (version // _PER_MOVE + 1) * _PER_MOVE - 1
    gone = kinds.Gone(continued_as=continued_as)
    return [Fact(f"{kind}:{table_id}", before_the_next_move, gone) for kind in ("game", "moves")]


def _recorded_part(seating: Seating) -> object:
    parts = (seating.seats, seating.names, seating.persons, seating.marks, seating.unaided)
    return [*map(list, parts), seating.hints, set(seating.households.values())]


def _status(table: Table) -> str:
    """Under way means that somebody has played, or that friends are invited and may come at any time."""
    if table.match.outcome:
        return "over"
    people = table.seating.people
    has_begun = people and any(step.seat in people for step in table.match.log)
    return "under-way" if has_begun or table.seating.shared else "unplayed"


def _summary(table: Table, time: int) -> kinds.Game:
    rules, options = table.match.rules, table.match.options
    is_daily = description_of(rules).is_daily
    summary = {
        "game": rules.id,
        "kind": rules.kind,
        "options": dict(options),
        "day": options["date"] if is_daily else None,
        "status": _status(table),
        "time": time,
        "players": [_player(table, seat) for seat in table.match.game.seats],
        "marks": sorted(_marks(table, is_daily)),
        "allows_hints": table.seating.hints,
        "keeps_records": 1 in rules.player_counts and rules.kind != "matchsticks" and not is_daily,
    }
    if table.seating.unaided:
        summary["unaided"] = list(table.seating.unaided)
    return cast(kinds.Game, summary)


def _player(table: Table, seat: Seat) -> kinds.Player:
    match, seating = table.match, table.seating
    return kinds.Player(
        player=seating.seats[seat],
        name=seating.names[seat],
        person=credited_to(seating, seat),
        score=_plain(match.game.scores()[seat]),
        standing=_plain(match.game.standing()[seat]),
        has_won=bool(match.outcome and seat in match.outcome.winners),
        has_resigned=seat in match.resigned,
    )


def _plain(number: float) -> float:
    """A program that rewrites JSON would turn 10.0 into 10, and so spoil a file's checksum."""
    return int(number) if number == int(number) else float(number)


def _marks(table: Table, is_daily: bool) -> set[str]:
    match, set_up = table.match, table.set_up
    written = [name for name, option in match.rules.options().items() if isinstance(option, Written)]
    applies = {
        "undo": table.seq > len(match.log),
        "real-dice": set_up.real_dice,
        "seed": set_up.seed is not None and match.rules.has_dice,
        "position": not is_daily and any(match.options[name] for name in written),
    }
    return {*table.seating.marks, *(mark for mark in applies if applies[mark])}
