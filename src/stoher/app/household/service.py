"""A method for each thing that a person does with their household.

As in `Application`, each takes a `Caller` and plain data. Most changes return the new overview.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from stoher.app import limits, tokens
from stoher.app.caller import Caller
from stoher.app.data import SavedFile
from stoher.app.errors import NO_SUCH_TABLE, NotFound
from stoher.app.household import (
    data,
    days,
    evening,
    facts,
    file,
    head_starts,
    house_rules,
    kinds,
    merging,
    pads,
    results,
    small_children,
    wording,
)
from stoher.app.household.answers import answer_fact
from stoher.app.household.facts import Fact
from stoher.app.household.home import Home
from stoher.app.household.links import Links
from stoher.app.household.local_storage import LocalStorage
from stoher.app.household.overview import overview
from stoher.app.household.people import People
from stoher.app.household.seats import credited
from stoher.app.protocols import Clock, Runner, Store
from stoher.app.table import new_table
from stoher.app.table_service import TableService
from stoher.engine import Refusal, Text
from stoher.registry import find_game


class Household:
    def __init__(
        self, store: Store, runner: Runner, clock: Clock, tables: TableService, links: Links
    ) -> None:
        self._home = partial(Home, store, clock)
        self._runner = runner
        self._tables = tables
        self._links = links

    async def get_overview(self, caller: Caller) -> data.Overview:
        return await overview(self._home(caller))

    # People.

    async def add_person(self, caller: Caller, name: str) -> data.Overview:
        home = self._home(caller)
        people = await home.people()
        people.add(name)
        return await self._save_people(home, people)

    async def change_person(self, caller: Caller, person: str, name: str, colour: int) -> data.Overview:
        home = self._home(caller)
        people = await home.people()
        people.change(people.require(person), name, colour)
        return await self._save_people(home, people)

    async def mark_small_child(self, caller: Caller, person: str, is_small_child: bool) -> data.Overview:
        home = self._home(caller)
        people = await home.people()
        await home.put([await small_children.mark(home, people.require(person), is_small_child)])
        return await overview(home)

    async def join_people(self, caller: Caller, person: str, double: str) -> data.Overview:
        """The two are one person, who keeps the name and colour of the first."""
        home = self._home(caller)
        people = await home.people()
        people.join(people.require(person), people.require(double))
        return await self._save_people(home, people)

    async def claim_games(self, caller: Caller, person: str) -> data.Overview:
        """The finished games that were played without a name become this person's."""
        home = self._home(caller)
        owner = (await home.people()).require(person)
        await home.put([credited(fact, owner) for fact in await home.finished(None, [kinds.NAMELESS])])
        return await overview(home)

    async def remove_person(self, caller: Caller, person: str) -> data.Overview:
        """Their games stay in the history. Adding the name again brings them back."""
        home = self._home(caller)
        people = await home.people()
        people.remove(people.require(person))
        return await self._save_people(home, people)

    async def give_head_start(self, caller: Caller, person: str, steps: int) -> data.Overview:
        """For their coming games. The person may be "nameless"."""
        home = self._home(caller)
        await head_starts.give(home, await home.people(), person, steps)
        return await overview(home)

    # Rules.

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

    # Games.

    async def resume_game(self, caller: Caller, table_id: str) -> data.Resumed:
        """The table of one of the household's games, finished or not, and a token for its seats there.

        A game that came in a file gets a table of its own. That replaces the game once somebody plays at it.
        """
        return await self._links.resume(caller, table_id)

    async def find_seats(self, caller: Caller, table_id: str) -> data.FoundSeats:
        """For whoever comes by a table's address. With a seat still open, they may have come to take that."""
        return data.FoundSeats(token=await self._links.find_seats(caller, table_id))

    async def find_small_children(self, caller: Caller, table_id: str) -> data.ChildrensSeats:
        """Of the caller's seats. A child's device may not be in its family, so all at the table are asked."""
        async with self._tables.open(table_id) as table:
            seating = table.seating
        own, found = seating.seats_of(caller.token_hash), set()
        for household in set(seating.households.values()):
            home = self._home(replace(caller, household=household))
            people = await home.people()
            children = await small_children.among(home, people)
            found |= {seat for seat in own if people.called(seating.names[seat] or "") in children}
        return data.ChildrensSeats(seats=sorted(found))

    async def put_away(self, caller: Caller, table_id: str, is_away: bool = True) -> data.Overview:
        """An unfinished game is no longer offered, until somebody plays on at it."""
        home, key = self._home(caller), f"put-away:{table_id}"
        if not (game := await home.get(f"game:{table_id}")) or game.is_gone:
            raise NotFound(NO_SUCH_TABLE)
        value = kinds.PutAway(time=game.value["time"] if is_away else 0)
        await home.put([facts.edited(key, value, home.now, (await home.get_many([key])).values())])
        self._tables.recorder.record_the_next_move(home.id)
        return await overview(home)

    async def list_history(
        self, caller: Caller, person: str | None = None, game: str | None = None, skip: int = 0
    ) -> data.GameList:
        """One page of finished games, the newest first. The person may be "nameless"."""
        home = self._home(caller)
        people = await home.people()
        ids = [person] if person in (None, kinds.NAMELESS) else [*people.require(person or "").ids]
        end = max(skip, 0) + limits.HISTORY_PAGE
        found = await home.finished(game, ids, most=end + 1)
        games = [wording.kept_game(fact, people, home.language) for fact in found[max(skip, 0) : end]]
        return data.GameList(games=games, has_more=len(found) > end)

    async def get_statistics(self, caller: Caller) -> data.Statistics:
        home = self._home(caller)
        people, games = await home.people(), await home.finished()
        earlier = await self._results_without_games(home, people)
        work = partial(results.statistics, games, earlier, people, home.language)
        return await self._runner.run_briefly(work, caller.client)

    async def get_achievements(self, caller: Caller, table_id: str) -> data.Achievements:
        """There are none at a table that is not over, or not the household's."""
        home = self._home(caller)
        people, fact = await home.people(), await home.get(f"game:{table_id}")
        if not fact or fact.is_gone or fact.value["status"] != "over":
            return data.Achievements(
                records=[], medals=[], is_unaided=True, suggested_level=None, suggested_steps=None, tally=None
            )
        game_id, time = fact.value["game"], fact.value["time"]
        before = [each for each in await home.finished(game_id) if each.value["time"] < time]
        rules = wording.installed(game_id)
        achievements = results.achievements(fact, before, people, bool(rules and rules.has_choices))
        if rules and rules.declared_head_start():
            achievements["suggested_steps"] = await head_starts.suggested(home, people, fact)
        pair = [part.person for part in results.parts_in(fact, people) if part.person]
        if len(pair) == 2:
            games = [each for each in await home.finished(None, pair[0].ids) if each.value["time"] <= time]
            achievements["tally"] = results.tally_of(pair, games, people)
        return achievements

    async def get_days(self, caller: Caller, today: str) -> data.Days:
        """`today` is the date where the caller is."""
        home = self._home(caller)
        return days.with_streaks(days.results_in(await home.listed(facts.DAILY), await home.people()), today)

    async def note_answer(self, caller: Caller, puzzle: str, answer: str | None = None) -> data.FoundAnswers:
        """All the answers that the family has found to a puzzle, this one too."""
        home, game_id = self._home(caller), find_game(puzzle).id
        found = {fact.value["answer"] for fact in await home.listed(facts.answers_to(game_id))}
        if answer and answer not in found and len(found) < limits.ANSWERS:
            if not file.is_well_formed(fact := answer_fact(game_id, answer)):
                raise Refusal(Text("The request cannot be read."))
            await home.put([fact])
            found.add(answer)
        return data.FoundAnswers(answers=sorted(found))

    # Score pads.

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

    # The evening.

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

    # Saving and merging.

    async def save_household(self, caller: Caller) -> SavedFile:
        """Everything, as one file."""
        home = self._home(caller)
        await self._links.store_unfinished_moves(home)
        text = await self._runner.run_briefly(partial(file.write, await home.everything()), caller.client)
        return SavedFile(name=f"stoher-{date.fromtimestamp(home.now / 1000)}.json", text=text)

    async def merge_household(self, caller: Caller, content: bytes, only_look: bool = False) -> data.Merged:
        """Add what a file from `save_household` holds. With `only_look`, say what that would add."""
        home = self._home(caller)
        theirs = await self._runner.run_briefly(partial(file.read, content), caller.client)
        compare = partial(merging.compare, await home.everything(), theirs)
        new, summary = await self._runner.run_briefly(compare, caller.client)
        if not only_look:
            await home.put(new)
        return summary

    async def take_over(self, caller: Caller, content: bytes) -> data.Overview:
        """Add what version 0.1.0 kept in a browser's local storage. Doing so twice changes nothing."""
        home = self._home(caller)
        storage = await self._runner.run_briefly(partial(LocalStorage, content), caller.client)
        await home.put(await self._runner.run_briefly(storage.facts, caller.client))
        people = await home.people()
        for table in storage.tables():
            await self._links.adopt(home, people, table)
        return await overview(home)

    async def _save_people(self, home: Home, people: People) -> data.Overview:
        await home.put(people.changes)
        await self._links.rename_at_unfinished_tables(home)
        return await overview(home)

    async def _results_without_games(self, home: Home, people: People) -> list[kinds.EarlierResult]:
        """The results from version 0.1.0, except where the household has the game or knows it is gone."""
        earlier: list[kinds.EarlierResult] = [fact.value for fact in await home.listed("earlier-result")]
        games = await home.get_many({f"game:{result['table']}" for result in earlier})

        def is_known(result: kinds.EarlierResult, game: Fact) -> bool:
            seated = [] if game.is_gone else [part.person for part in results.parts_in(game, people)]
            return game.is_gone or people.with_id(result["person"]) in seated

        return [
            each for each in earlier if each["table"] not in games or not is_known(each, games[each["table"]])
        ]
