"""How much time the players have. A match only stores this: the rules know nothing of time."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from stoher.engine.errors import BadOption, quoted
from stoher.engine.text import Text

MOST_SECONDS = 24 * 60 * 60
MOST_FOR_A_TURN = 60 * 60


class TimeControl(NamedTuple):
    seconds: tuple[float, ...]  # For each seat.
    increment: float = 0  # Added after each turn.
    delay: float = 0  # Each turn's first seconds, which cost nothing.

    @classmethod
    def checked(cls, fields: Any, players: int) -> "TimeControl":
        """From JSON, where one number of `seconds` may stand for every seat's."""
        if not (isinstance(fields, Mapping) and "seconds" in fields and set(fields) <= set(cls._fields)):
            raise _refusal(Text("A clock has “seconds”, and may have “increment” and “delay”."))
        if players < 2:
            raise _refusal(Text("A clock needs two players or more."))
        given = fields["seconds"]
        seconds = tuple(given) if isinstance(given, list | tuple) else (given,) * players
        if len(seconds) != players:
            raise _refusal(
                Text("Give the clock one time, or one for each of the {count} seats.", count=players)
            )
        if not all(is_a_time(each) and 1 <= each <= MOST_SECONDS for each in seconds):
            raise _refusal(Text("A player’s time must be from one second to 24 hours."))
        extras = [fields.get(name, 0) for name in ("increment", "delay")]
        for each in extras:
            if not (is_a_time(each) and each <= MOST_FOR_A_TURN):
                reason = Text(
                    "An increment or a delay must be from 0 to {most} seconds, not {value}.",
                    most=MOST_FOR_A_TURN,
                    value=quoted(each),
                )
                raise _refusal(reason)
        return cls(seconds, *extras)

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"seconds": list(self.seconds)}


def is_a_time(value: Any) -> bool:
    """Whether a clock could show it, after any number of increments."""
    return type(value) in (int, float) and 0 <= value < 1e9


def _refusal(reason: Text) -> BadOption:
    return BadOption(reason, "clock", reason)
