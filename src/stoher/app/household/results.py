"""Wins, medals, records and tallies, worked out from finished games."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, cast

from stoher.ai import LEVELS, Level
from stoher.app.household import data, kinds, wording
from stoher.app.household.facts import Fact
from stoher.app.household.people import People, Person
from stoher.app.seating import HUMAN

# So many wins or losses in a row against one level, and another is suggested.
RUN = 3
_NOT_RULES = ("first", "head_start")


class Part(NamedTuple):
    """One person's part in one finished game. The person is `None` for whoever played without a name."""

    person: Person | None
    fact: Fact
    seat: int

    @property
    def game(self) -> kinds.Game:
        return cast(kinds.Game, self.fact.value)

    @property
    def player(self) -> kinds.Player:
        return self.game["players"][self.seat]

    @property
    def has_won(self) -> bool:
        """Alone, a dice game is only ever finished."""
        return self.player["has_won"] and (len(self.game["players"]) > 1 or self.game["kind"] != "dice")

    @property
    def steps_ahead(self) -> int:
        return kinds.head_starts_in(self.game)[self.seat]

    @property
    def is_unaided(self) -> bool:
        return set(self.game["marks"]) <= {"real-dice"}

    @property
    def beaten_levels(self) -> set[Level]:
        if not self.has_won or self.steps_ahead:
            return set()
        losers = {each["player"] for each in self.game["players"] if not each["has_won"]}
        return {level for level in LEVELS if level in losers}

    @property
    def contest(self) -> object:
        """Scores are compared only where this is equal. It is `None` for a score that is no record."""
        game = self.game
        is_whole = not any(each["has_resigned"] for each in game["players"])
        if not (game["keeps_records"] and is_whole and self.player["score"]) or self.steps_ahead:
            return None
        options = {name: value for name, value in game["options"].items() if name not in _NOT_RULES}
        return game["game"], json.dumps(options, sort_keys=True), "real-dice" in game["marks"]

    @property
    def only_level(self) -> Level | None:
        """Of the computer, if all the other seats had it at one level."""
        others = {each["player"] for seat, each in enumerate(self.game["players"]) if seat != self.seat}
        return next((level for level in LEVELS if others == {level}), None)


def parts_in(fact: Fact, people: People) -> list[Part]:
    """After two people are joined, one person may have two seats in a game. Only the first counts."""
    parts: dict[Person | None, Part] = {}
    for seat, player in enumerate(fact.value["players"]):
        person = people.with_id(player["person"])
        if player["player"] == HUMAN and (person or player["person"] == kinds.NAMELESS):
            parts.setdefault(person, Part(person, fact, seat))
    return list(parts.values())


def statistics(
    games: Sequence[Fact], earlier: Iterable[kinds.EarlierResult], people: People, language: str
) -> data.Statistics:
    """`games` are the finished ones, the newest first. `earlier` has results whose games are not kept."""
    together = [parts_in(fact, people) for fact in reversed(games)]
    parts: defaultdict[Person | None, list[Part]] = defaultdict(list)
    for part in (part for each in together for part in each):
        parts[part.person].append(part)
    extra: defaultdict[Person | None, dict[str, kinds.EarlierResult]] = defaultdict(dict)
    for result in earlier:
        if person := people.with_id(result["person"]):
            extra[person][result["table"]] = result
    everybody = [*people.everybody, *([None] if None in parts else [])]
    return data.Statistics(
        people=[_results_of(each, parts[each], extra[each].values(), language) for each in everybody],
        tallies=_tallies(together, people),
    )


def achievements(fact: Fact, before: Sequence[Fact], people: People, has_choices: bool) -> data.Achievements:
    """`before` has the earlier finished games of the same game, the newest first."""
    parts = parts_in(fact, people)
    past = [part for each in before for part in parts_in(each, people)]
    records, medals, suggested = [], [], None
    for part in parts:
        own = [each for each in past if each.person is part.person]
        unaided = [each for each in own if each.is_unaided]
        if contest := part.contest:
            best = _best(each for each in unaided if each.contest == contest)
            records.append(
                data.RecordAttempt(
                    seat=part.seat,
                    score=part.player["score"],
                    earlier=best.player["score"] if best else None,
                    is_record=not best or part.player["standing"] > best.player["standing"],
                )
            )
        new = part.beaten_levels.difference(*(each.beaten_levels for each in unaided))
        medals += [data.Medal(seat=part.seat, level=level) for level in LEVELS if level in new]
        if has_choices:
            suggested = _suggested_level([part, *own])
    is_unaided = all(part.is_unaided for part in parts)
    return data.Achievements(
        records=records,
        medals=medals,
        is_unaided=is_unaided,
        suggested_level=suggested,
        suggested_steps=None,
        tally=None,
    )


def tally_of(pair: Sequence[Person], games: Iterable[Fact], people: People) -> data.Tally | None:
    together = ([part for part in parts_in(fact, people) if part.person in pair] for fact in games)
    return next(iter(_tallies(together, people)), None)


def _best(parts: Iterable[Part]) -> Part | None:
    """Of equal scores, the earliest holds the record."""
    return max(parts, key=lambda part: (part.player["standing"], -part.game["time"]), default=None)


def _suggested_level(newest_first: Sequence[Part]) -> Level | None:
    run = [part for part in newest_first if part.only_level][:RUN]
    level = newest_first[0].only_level
    if not level or len(run) < RUN or any(part.only_level != level for part in run):
        return None
    if all(level in part.beaten_levels for part in run):
        place = LEVELS.index(level) + 1
    elif all(not part.has_won and any(each["has_won"] for each in part.game["players"]) for part in run):
        place = LEVELS.index(level) - 1
    else:
        return None
    return LEVELS[place] if place in range(len(LEVELS)) else None


def _results_of(
    person: Person | None, parts: Sequence[Part], earlier: Iterable[kinds.EarlierResult], language: str
) -> data.PersonsResults:
    shelf: defaultdict[str, data.ShelfGame] = defaultdict(lambda: data.ShelfGame(played=0, won=0, medals=[]))
    contests: defaultdict[object, list[Part]] = defaultdict(list)
    puzzles = {part.game["game"] for part in parts if part.game["kind"] == "matchsticks"}
    for game_id, has_won in _outcomes(parts, earlier):
        shelf[game_id]["played"] += 1
        shelf[game_id]["won"] += has_won
    for part in parts:
        if part.is_unaided:
            game = shelf[part.game["game"]]
            if beaten := part.beaten_levels:
                game["medals"] = [level for level in LEVELS if level in beaten or level in game["medals"]]
            if contest := part.contest:
                contests[contest].append(part)
    puzzles |= {each for each in shelf if (rules := wording.installed(each)) and rules.kind == "matchsticks"}
    daily = {part.game["game"] for part in parts if part.game["day"]}
    daily_puzzles = puzzles & daily
    days_solved = {part.game["day"] for part in parts if part.has_won and part.game["game"] in daily_puzzles}
    holders = [best for each in contests.values() if (best := _best(each))]
    return data.PersonsResults(
        person=person.shown() if person else None,
        games=sum(game["played"] for game in shelf.values()),
        wins=sum(game["won"] for game_id, game in shelf.items() if game_id not in puzzles),
        puzzles_solved=sum(shelf[game_id]["won"] > 0 for game_id in puzzles - daily) + len(days_solved),
        shelf=dict(sorted(shelf.items())),
        records=sorted(
            (wording.record(part.fact, part.seat, language) for part in holders),
            key=lambda record: (record["game"], record["rules"]),
        ),
    )


def _outcomes(parts: Sequence[Part], earlier: Iterable[kinds.EarlierResult]) -> Iterator[tuple[str, bool]]:
    yield from ((part.game["game"], part.has_won) for part in parts)
    yield from ((result["game"], result["has_won"]) for result in earlier)


def _tallies(games: Iterable[Sequence[Part]], people: People) -> list[data.Tally]:
    """The pair that has played most comes first."""
    order = {person: place for place, person in enumerate(people.everybody)}
    played: Counter[tuple[Person, Person]] = Counter()
    beaten: Counter[tuple[Person, Person]] = Counter()
    for parts in games:
        wins = {part.person: part.has_won for part in parts if part.person}
        for one, other in combinations(sorted(wins, key=order.__getitem__), 2):
            played[one, other] += 1
            beaten[one, other] += wins[one] and not wins[other]
            beaten[other, one] += wins[other] and not wins[one]
    pairs = sorted(played, key=lambda pair: (-played[pair], order[pair[0]], order[pair[1]]))
    return [
        data.Tally(
            people=[one.shown(), other.shown()],
            wins=[beaten[one, other], beaten[other, one]],
            games=played[one, other],
        )
        for one, other in pairs
    ]
