"""What the family has played, won and solved."""

from functools import partial

from stoher.app import limits
from stoher.app.caller import Caller
from stoher.app.household import data, days, facts, file, head_starts, kinds, results, wording
from stoher.app.household.answers import answer_fact
from stoher.app.household.facts import Fact
from stoher.app.household.home import Home
from stoher.app.household.methods.base import Methods
from stoher.app.household.people import People
from stoher.engine import Refusal, Text
from stoher.registry import find_game


class ResultMethods(Methods):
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
