"""Conditions on a table's settings, which say when a passage of the rules or an option applies."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeAlias

from stoher.engine.text import TaggedText, Text

# Every option's value, and the number of `players`.
Settings: TypeAlias = Mapping[str, object]

_TERM = re.compile(r"(?P<negated>!?)(?P<flag>\w+)|(?P<name>\w+)(?P<sign>!?=)(?P<values>[\w,-]+)")
_OFF = ("false", "0", "null")


class Term(NamedTuple):
    name: str
    values: tuple[str, ...]
    is_among: bool  # Whether the setting must be one of the values, or none of them.

    def holds(self, settings: Settings) -> bool:
        return (spelt(settings.get(self.name)) in self.values) == self.is_among


@dataclass(frozen=True)
class Condition:
    """It holds if all the terms of any one alternative do. The page is given these, as JSON."""

    alternatives: tuple[tuple[Term, ...], ...]

    @classmethod
    def read(cls, text: str) -> Self:
        """Such as "teams", "!cube", "board=czech,six players!=2" or "pot or stake". "" always holds."""
        return cls(tuple(tuple(map(_term, each.split())) for each in text.split(" or ")))

    def holds(self, settings: Settings) -> bool:
        return any(all(term.holds(settings) for term in terms) for terms in self.alternatives)

    @property
    def terms(self) -> list[Term]:
        return [term for terms in self.alternatives for term in terms]


class OnlyIf(TaggedText):
    """A message that is true only under a condition."""

    __slots__ = ("condition",)

    def __init__(self, condition: str, wording: Text) -> None:
        super().__init__(wording)
        self.condition = condition


def spelt(value: object) -> str:
    """As a condition has it, and as JavaScript's `String` gives it."""
    return value if isinstance(value, str) else json.dumps(value)


def _term(text: str) -> Term:
    if not (found := _TERM.fullmatch(text)):
        raise ValueError(f"{text!r} is not a condition such as cube, !cube or board=czech,six.")
    if found["flag"]:
        return Term(found["flag"], _OFF, is_among=bool(found["negated"]))
    return Term(found["name"], tuple(found["values"].split(",")), is_among=found["sign"] == "=")
