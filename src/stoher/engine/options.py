"""A game's options. Validation, the set-up form, `--option` and `stoher rules` all read these."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, overload

from stoher.engine.errors import BadOption, quoted
from stoher.engine.text import Text

T = TypeVar("T")


class Option(ABC, Generic[T]):
    """It is declared as a class attribute of a game. On an instance, that attribute is the chosen value."""

    control: ClassVar[str]
    is_a_rule: ClassVar[bool] = True  # If not, it is for one game only, and a family does not keep it.
    name: str
    condition = ""  # Unless this holds the option has no effect, and the set-up form hides it.

    def __init__(self, default: T, label: Text) -> None:
        self.default = default
        self.label = label

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def only_if(self, condition: str) -> Self:
        """A copy, since several games may share one declaration."""
        narrowed = copy.copy(self)
        narrowed.condition = condition
        return narrowed

    @overload
    def __get__(self, game: None, owner: type) -> Self: ...
    @overload
    def __get__(self, game: object, owner: type) -> T: ...
    def __get__(self, game: object, owner: type) -> Self | T:
        return self if game is None else self.default

    def checked(self, value: object, players: int) -> T:
        if not self.allows(value, players):
            raise BadOption(
                Text(
                    "“{label}” ({name}) must be {allowed}, not {value}.",
                    label=self.label,
                    name=self.name,
                    allowed=self.allowed(players),
                    value=quoted(value),
                ),
                self.name,
                Text("“{label}” must be {allowed}.", label=self.label, allowed=self.offered(players)),
            )
        return cast(T, value)

    @abstractmethod
    def allows(self, value: object, players: int) -> bool: ...

    @abstractmethod
    def allowed(self, players: int) -> Text:
        """The allowed values in words, spelt as in code: "true or false"."""

    def offered(self, players: int) -> Text:
        """The allowed values in words, spelt as in the set-up form: "yes or no"."""
        return self.allowed(players)

    def read(self, typed: str) -> Any:
        """Convert typed text to a value. Text that does not convert is returned for `checked` to refuse."""
        try:
            return int(typed)
        except ValueError:
            return typed

    def show(self, value: T) -> Text | str:
        return str(value)


class Flag(Option[bool]):
    control = "flag"

    def allows(self, value: object, players: int) -> bool:
        return isinstance(value, bool)

    def allowed(self, players: int) -> Text:
        return Text("true or false")

    def offered(self, players: int) -> Text:
        return Text("yes or no")

    def read(self, typed: str) -> Any:
        return {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}.get(
            typed.lower(), typed
        )

    def show(self, value: bool) -> Text:
        return Text("yes") if value else Text("no")


class Number(Option[int]):
    control = "number"

    def __init__(self, default: int, label: Text, *, least: int = 1, most: int) -> None:
        super().__init__(default, label)
        self.least = least
        self.most = most

    def allows(self, value: object, players: int) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def allowed(self, players: int) -> Text:
        return Text("a whole number from {least} to {most}", least=self.least, most=self.most)


class OptionalNumber(Option[int | None]):
    """A number that may be `None`. `otherwise` tells the player what the game does then."""

    control = "number"
    least = 1

    def __init__(self, label: Text, otherwise: Text, *, most: int) -> None:
        super().__init__(None, label)
        self.otherwise = otherwise
        self.most = most
        self._given = Number(self.least, label, most=most)

    def allows(self, value: object, players: int) -> bool:
        return value is None or self._given.allows(value, players)

    def allowed(self, players: int) -> Text:
        return self._given.allowed(players)

    def show(self, value: int | None) -> Text | str:
        return self.otherwise if value is None else str(value)


class OneOf(Option[str]):
    """One of a few named variants. The first is the default."""

    control = "one-of"

    def __init__(self, label: Text, variants: Mapping[str, Text | str]) -> None:
        super().__init__(next(iter(variants)), label)
        self.variants = variants

    def allows(self, value: object, players: int) -> bool:
        return isinstance(value, str) and value in self.variants

    def allowed(self, players: int) -> Text:
        return Text("one of: {values}", values=", ".join(self.variants))

    def offered(self, players: int) -> Text:
        return Text("one of: {values}", values=list(self.variants.values()))

    def read(self, typed: str) -> str:
        return typed

    def show(self, value: str) -> Text | str:
        return self.variants[value]


class Written(Option[str | None]):
    """A line in some notation, such as a position. The game reads it at set-up, and may refuse it then."""

    control = "written"
    is_a_rule = False
    LONGEST = 200

    def __init__(self, label: Text, notation: str) -> None:
        super().__init__(None, label)
        self.notation = notation

    def allows(self, value: object, players: int) -> bool:
        return value is None or (
            isinstance(value, str) and len(value) <= self.LONGEST and value.strip().isprintable()
        )

    def allowed(self, players: int) -> Text:
        return Text("one line of {notation}", notation=self.notation)

    def refusal(self, reason: Text) -> BadOption:
        """The error for a line that the game could not read. It names this option, so a form can mark it."""
        return BadOption(reason, self.name, reason)

    def read(self, typed: str) -> str:
        return typed

    def show(self, value: str | None) -> Text | str:
        return value or Text("the usual one")


class Starter(Option[int | None]):
    """The seat that starts, or `None`. `otherwise` tells the player who starts then."""

    control = "starter"
    is_a_rule = False

    def __init__(self, otherwise: Text) -> None:
        super().__init__(None, Text("Who starts"))
        self.otherwise = otherwise

    def allows(self, value: object, players: int) -> bool:
        return value is None or (type(value) is int and 0 <= value < players)

    def allowed(self, players: int) -> Text:
        return Text("a seat from 0 to {last}", last=players - 1)

    def offered(self, players: int) -> Text:
        return Text("one of the players")

    def show(self, value: int | None) -> Text:
        return self.otherwise if value is None else Text("{player}", player=value)


class HeadStart(Option[Sequence[int] | None]):
    """For each seat, 0 to 3 steps. `a_step` is a sentence that says what they are in this game."""

    control = "head-start"
    is_a_rule = False
    MOST = 3

    def __init__(self, a_step: Text) -> None:
        super().__init__(None, Text("Head start"))
        self.a_step = a_step

    def checked(self, value: object, players: int) -> Sequence[int] | None:
        steps = super().checked(value, players)
        return list(steps) if steps and any(steps) else None

    def allows(self, value: object, players: int) -> bool:
        return value is None or (
            isinstance(value, list | tuple)
            and len(value) == players
            and all(type(steps) is int and 0 <= steps <= self.MOST for steps in value)
            and (players > 1 or not any(value))
        )

    def allowed(self, players: int) -> Text:
        if players == 1:
            return Text("left out when one plays alone")
        return Text("a list of 0 to {most} steps, with just one number for each seat", most=self.MOST)

    def read(self, typed: str) -> Any:
        try:
            return [int(steps) for steps in typed.strip("[]").replace(",", " ").split()]
        except ValueError:
            return typed

    def show(self, value: Sequence[int] | None) -> Text | str:
        return ", ".join(map(str, value)) if value else Text("none")
