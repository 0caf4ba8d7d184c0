"""`stoher family` and `stoher history`: the household in the data folder."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from stoher import ai, formats, words
from stoher.app import Application, Caller, limits
from stoher.app.clock import SystemClock
from stoher.app.errors import Conflict
from stoher.app.household import data
from stoher.app.household.facts import HOME
from stoher.app.inline_runner import InlineRunner
from stoher.app.names import normalized
from stoher.engine import Refusal, Text, quoted
from stoher.terminal.achievements import tally_in_words
from stoher.terminal.printing import print_table
from stoher.terminal.store import FolderStore
from stoher.words.names import game_called

SHORT_ID = 8
MARKS = {
    "hints": Text("hints"),
    "undo": Text("undo"),
    "real-dice": Text("real dice"),
    "position": Text("from a file or a position"),
    "seed": Text("known dice"),
    "score-pad": Text("score pad"),
    "second-try": Text("a second try"),
    "changed-seats": Text("players changed"),
}


class Family:
    def __init__(self, folder: Path | None, language: str) -> None:
        self._store = FolderStore(folder, needs_the_household=True)
        self._household = Application(self._store, InlineRunner(), SystemClock()).household
        self._caller = Caller(language, household=HOME)
        self._speaker = words.speaker(language)

    async def add(self, name: str) -> None:
        await self._household.add_person(self._caller, name)

    async def rename(self, old: str, new: str) -> None:
        person = await self._called(old)
        try:
            await self._household.change_person(self._caller, person["id"], new, person["colour"])
        except Conflict as taken:
            raise Refusal(Text("{reason} If they are one person, use --join.", reason=taken.reason)) from None

    async def join(self, name: str, double: str) -> None:
        person, other = await self._called(name), await self._called(double)
        await self._household.join_people(self._caller, person["id"], other["id"])

    async def mark_small_child(self, name: str, is_small_child: bool) -> None:
        await self._household.mark_small_child(self._caller, (await self._called(name))["id"], is_small_child)

    async def remove(self, name: str) -> None:
        await self._household.remove_person(self._caller, (await self._called(name))["id"])

    async def open(self, path: Path) -> None:
        try:
            with path.open("rb") as opened:
                content = opened.read(limits.HOUSEHOLD_FILE_BYTES + 1)
        except OSError as error:
            raise Refusal(Text("{path} cannot be read ({cause}).", path=path, cause=error.strerror)) from None
        merged = await self._household.merge_household(self._caller, content)
        if not merged["changes_anything"]:
            self._say(Text("Everything in {path} is here already.", path=path))
        else:
            self._say(
                Text("Added from {path}. People: {new_people}. Games: {new_games}.", path=path, **merged)
            )

    async def save(self, path: Path, force: bool) -> None:
        if path.exists() and not force:
            raise Refusal(Text("{path} already exists. Add --force to replace it.", path=path))
        saved = await self._household.save_household(self._caller)
        try:
            formats.write_whole(path, saved["text"])
        except OSError as error:
            raise Refusal(
                Text("{path} cannot be written ({cause}).", path=path, cause=error.strerror)
            ) from None
        self._say(Text("Everything is saved in {path}.", path=path))

    async def print_results(self) -> None:
        statistics = await self._household.get_statistics(self._caller)
        if not (people := statistics["people"]):
            self._say(Text("Nobody has played here yet. Give your names with “stoher play GAME --names”."))
            return
        headings = [Text("Person"), Text("Games"), Text("Wins"), Text("Puzzles"), Text("Medals")]
        counts = [
            [self._name(each), each["games"], each["wins"], each["puzzles_solved"], self._medals(each)]
            for each in people
        ]
        self._print_table(headings, counts)
        overview = await self._household.get_overview(self._caller)
        if children := [
            each["name"] for each in overview["people"] if each["id"] in overview["small_children"]
        ]:
            self._say(Text("Small children: {names}", names=", ".join(children)))
        records = [
            [self._name(each), ", ".join([record["title"], *record["rules"]]), record["score"]]
            for each in people
            for record in each["records"]
        ]
        if records:
            print()
            self._print_table([Text("Person"), Text("Game"), Text("Record")], records)
        if statistics["tallies"]:
            print("", *map(tally_in_words, statistics["tallies"]), sep="\n")

    async def print_history(self, person: str | None, game: str | None, unfinished: bool, page: int) -> None:
        person_id = person and (await self._called(person))["id"]
        game_id = game and game_called(game).id
        if unfinished:
            games: Sequence[data.KeptGame] = [
                each
                for each in (await self._household.get_overview(self._caller))["under_way"]
                if game_id in (None, each["game"])
                if person_id in (None, *(who["person"] and who["person"]["id"] for who in each["players"]))
            ]
            has_more = False
        else:
            skip = (page - 1) * limits.HISTORY_PAGE
            found = await self._household.list_history(self._caller, person_id, game_id, skip)
            games, has_more = found["games"], found["has_more"]
        if not games:
            self._say(Text("There are no games to list."))
            return
        headings = [Text("Id"), Text("Date"), Text("Game"), Text("Players"), Text("Result")]
        self._print_table(headings, [self._row(each) for each in games])
        if has_more:
            self._say(Text("For earlier games, add --page {page}.", page=page + 1))

    async def whole_id(self, short: str) -> tuple[str, str]:
        """Of the game whose id begins so, and which game of the box it is."""
        games = [
            fact for fact in await self._store.get_facts(HOME) if fact.kind == "game" and not fact.is_gone
        ]
        match [fact for fact in games if fact.id.startswith(short.strip().lower())]:
            case [fact]:
                return fact.id, fact.value["game"]
        raise Refusal(
            Text("No one game has the id {value}. “stoher history” lists them.", value=quoted(short))
        )

    async def _called(self, name: str) -> data.Person:
        for person in (await self._household.get_overview(self._caller))["people"]:
            if normalized(person["name"]) == normalized(name):
                return person
        raise Refusal(Text("Nobody in the family is called {name}.", name=quoted(name)))

    def _row(self, game: data.KeptGame) -> list[object]:
        has_scores = game["kind"] == "dice"
        players = (
            f"{each['name']} {each['score']}" if has_scores else each["name"] for each in game["players"]
        )
        marked = [MARKS[mark] for mark in game["marks"]]
        if ahead := [each["name"] for each in game["players"] if each["head_start"]]:
            marked.append(Text("head start: {names}", names=ahead))
        marks = ", ".join(map(self._speaker.say, marked))
        return [
            game["id"][:SHORT_ID],
            f"{datetime.fromtimestamp(game['time'] / 1000):%Y-%m-%d}",
            " ".join(filter(None, [game["title"], game["day"]])),
            ", ".join(players),
            " ".join(filter(None, [game["result"], marks and f"({marks})"])),
        ]

    def _name(self, results: data.PersonsResults) -> str:
        return results["person"]["name"] if results["person"] else self._speaker.say(Text("Without a name"))

    def _medals(self, results: data.PersonsResults) -> str:
        counts = Counter(level for game in results["shelf"].values() for level in game["medals"])
        return ", ".join(
            f"{self._speaker.say(ai.ANIMALS[each])} {counts[each]}" for each in ai.LEVELS if counts[each]
        )

    def _print_table(self, headings: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
        print_table(self._caller.language, headings, rows)

    def _say(self, text: Text) -> None:
        print(self._speaker.say(text))
