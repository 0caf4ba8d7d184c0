"""A household is a set of facts. Of two with one key, the one with the greater stamp is kept.

That is the only rule of merging, so the order of merging does not matter, and nothing is counted twice.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, Self, TypeAlias

from stoher.app.household import kinds

HouseholdId: TypeAlias = str
# What a write adds to each household.
News: TypeAlias = Mapping[HouseholdId, Sequence["Fact"]]

NO_NEWS: News = {}
# The household of a host that has only one.
HOME: HouseholdId = "home"


@dataclass(frozen=True)
class Fact:
    """The key is the kind, a colon and an id. `kinds.SHAPES` says what the value holds."""

    key: str
    version: int
    value: Any

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(**json.loads(text))

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]

    @property
    def id(self) -> str:
        return self.key.partition(":")[2]

    @property
    def is_gone(self) -> bool:
        """Whether it holds a `kinds.Gone`."""
        return "continued_as" in self.value

    @cached_property
    def text(self) -> str:
        """The same for equal facts. It is plain ASCII, which no editor or mail program garbles."""
        fields = {"key": self.key, "value": self.value, "version": self.version}
        return json.dumps(fields, sort_keys=True, separators=(",", ":"))

    @cached_property
    def stamp(self) -> str:
        """The version, and a digest to settle a tie. Digits sort alike in every database and language."""
        return f"{self.version:016}{int(digest(self.text)[:16], 16):020}"

    @property
    def listings(self) -> dict[str, int]:
        """The lists that a store shows it in, each with its rank there."""
        if self.kind == "game" and not self.is_gone:
            return _listings_of_game(self.value)
        if self.kind == "earlier-tick":
            return {ticked(self.value["game"]): 0}
        if self.kind == "evening" and self.value["games"]:
            return {"evening": self.value["begun"]}
        if self.kind == "named-rules" and self.value["options"] is not None:
            return {"named-rules": 0}
        if self.kind == "points" and self.value["points"] is not None:
            return {points_on(self.value["pad"]): 0}
        if self.kind == "answer":
            return {answers_to(self.value["game"]): 0}
        return (
            {self.kind: 0}
            if self.kind in ("person", "small-child", "rules", "head-start", "earlier-result")
            else {}
        )


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


def edited(key: str, value: Any, now: int, earlier: Iterable[Fact] = ()) -> Fact:
    """A person's change. It outranks the `earlier` facts even if they came from a clock that runs ahead."""
    return Fact(key, max([now, *(fact.version + 1 for fact in earlier)]), value)


def joined(*several: News) -> News:
    households = {household for news in several for household in news}
    return {each: [fact for news in several for fact in news.get(each, ())] for each in households}


def newest_of(facts: Iterable[Fact]) -> list[Fact]:
    """One for each key, in the order of the keys."""
    return list({fact.key: fact for fact in sorted(facts, key=lambda fact: (fact.key, fact.stamp))}.values())


# The names of the lists.

UNDER_WAY = "under-way"
DAILY = "daily"


def finished(game: str | None = None, person: str | None = None) -> str:
    return f"finished {game or '*'} {person or '*'}"


def ticked(game: str) -> str:
    return f"ticked {game}"


def points_on(pad: str) -> str:
    return f"points {pad}"


def answers_to(game: str) -> str:
    return f"answers {game}"


def is_played_out(game: kinds.Game) -> bool:
    """Alone, a game that was given up or not solved does not count as done."""
    players = game["players"]
    return game["status"] == "over" and (len(players) > 1 or players[0]["has_won"])


def _listings_of_game(game: kinds.Game) -> dict[str, int]:
    if game["status"] != "over":
        return {UNDER_WAY: game["time"]} if game["status"] == "under-way" else {}
    people = {None, *(player["person"] for player in game["players"])}
    lists = [finished(which, person) for which in (None, game["game"]) for person in people]
    if is_played_out(game):
        lists.append(ticked(game["game"]))
    listings = dict.fromkeys(lists, game["time"])
    if game["day"]:
        listings[DAILY] = date.fromisoformat(game["day"]).toordinal()
    return listings
