"""Reading what the page of version 0.1.0 kept in a browser's local storage.

An entry that cannot be read is left out, and the browser keeps them all. The facts get the lowest versions,
so they never replace anything that the household has learnt since.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from stoher.app.household import kinds
from stoher.app.household.answers import answer_fact
from stoher.app.household.facts import Fact, digest
from stoher.app.household.file import is_well_formed
from stoher.app.household.house_rules import rules_fact
from stoher.app.household.people import person_fact
from stoher.app.names import normalized
from stoher.app.seating import HUMAN
from stoher.engine import Refusal, Text
from stoher.engine.names import LONGEST_NAME, checked_names
from stoher.formats.shapes import check_for

_UNREADABLE = (AttributeError, KeyError, TypeError, ValueError, RecursionError, Refusal)


class RememberedTable(NamedTuple):
    id: str
    token: str
    time: int | None
    is_put_away: bool
    # By name, the ids of the people who were credited with it.
    people: dict[str, str]


class LocalStorage:
    def __init__(self, content: bytes) -> None:
        """`content` is a JSON object with the entries as the browser has them, without "stoher:"."""
        try:
            texts = dict(json.loads(content))
        except _UNREADABLE:
            raise Refusal(Text("The request cannot be read.")) from None
        self._entries: dict[str, Any] = {}
        for key, text in texts.items():
            with suppress(*_UNREADABLE):
                self._entries[str(key)] = json.loads(text)
        # The same entries always give the same ids, and another family's Eva gets another.
        self._salt = str(texts.get("family"))
        self._people = list(self._read_people())

    def facts(self) -> list[Fact]:
        facts = []
        for place, (person_id, name, person) in enumerate(self._people):
            colour = person["colour"] if person.get("colour") in range(kinds.COLOURS) else 0
            facts.append(person_fact(person_id, name, colour, time=place))
            for table_id, result in _tables_of(person).items():
                with suppress(*_UNREADABLE):
                    earlier = kinds.EarlierResult(
                        person=person_id, table=table_id, game=result["game"], has_won=result["won"]
                    )
                    facts.append(Fact(f"earlier-result:{person_id}:{table_id}", 0, earlier))
        for key, value in self._entries.items():
            with suppress(*_UNREADABLE):
                facts += self._facts_in(key, value)
        return [fact for fact in facts if is_well_formed(fact)]

    def tables(self) -> Iterator[RememberedTable]:
        for key, table in self._entries.items():
            kind, _, table_id = key.partition(":")
            if kind == "table" and isinstance(table, dict) and isinstance(table.get("token"), str):
                time = table.get("seen") if check_for(kinds.Time)(table.get("seen")) else None
                people = {
                    normalized(name): person_id
                    for person_id, name, person in self._people
                    if table_id in _tables_of(person)
                }
                yield RememberedTable(table_id, table["token"], time, table.get("shelved") is True, people)

    def _read_people(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        family = self._entries.get("family")
        for person in family if isinstance(family, list) else ():
            with suppress(*_UNREADABLE):
                if name := _as_name(person["name"]):
                    yield digest(f"{self._salt} {name}")[:16], name, person

    def _facts_in(self, key: str, value: Any) -> list[Fact]:
        kind, _, game = key.partition(":")
        if kind == "played" and value:
            return [Fact(f"earlier-tick:{game}", 0, kinds.EarlierTick(game=game))]
        if kind == "answers":
            return [answer_fact(game, answer) for answer in value]
        if kind == "set-up":
            return [rules_fact(game, value["options"], 0)]
        return (
            [Fact(f"evening:{digest(self._salt)[:16]}", 0, self._evening(value))] if key == "evening" else []
        )

    def _evening(self, evening: Any) -> kinds.Evening:
        ids = {normalized(name): person_id for person_id, name, _ in self._people}
        names = [_as_name(name) for name in evening["names"]]
        return kinds.Evening(
            begun=0,
            seats=[
                kinds.EveningSeat(player=player, name=name, person=ids.get(normalized(name or "")))
                if player == HUMAN
                else kinds.EveningSeat(player=player, name=None, person=None)
                for player, name in zip(evening["seats"], names, strict=True)
            ],
            minutes=evening["minutes"],
            no_stakes=bool(evening.get("noStakes")),
            games=[
                kinds.EveningGame(game=item["game"], table=item.get("table"), points=item.get("points"))
                for item in evening["items"]
            ],
        )


def _tables_of(person: dict[str, Any]) -> dict[str, Any]:
    tables = person.get("tables")
    return tables if isinstance(tables, dict) else {}


def _as_name(typed: str) -> str | None:
    """The family's page did not check names as a table does."""
    return checked_names([" ".join(typed.split())[:LONGEST_NAME]], 1)[0]
