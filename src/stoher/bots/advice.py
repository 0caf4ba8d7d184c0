"""What a computer player is asked for, and what it gives."""

from typing import Literal, NamedTuple, TypeAlias

from stoher.engine import Text

Level: TypeAlias = Literal["easy", "medium", "hard", "best"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "best")


class Advice(NamedTuple):
    action: str
    why: Text
