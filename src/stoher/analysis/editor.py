"""A position as the editor has it: pieces on places, and a few fields. It need not be a possible one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from typing_extensions import TypedDict

from stoher.engine import Game, OneOf, Option, Refusal, Text, quoted

WHITE, BLACK = "white", "black"
SIDES = {WHITE: Text("White"), BLACK: Text("Black")}
WHO_MOVES = Text("To move")

G = TypeVar("G", bound=Game)


class Setup(TypedDict):
    pieces: dict[str, str]
    """By place, a letter for each piece there. White's are capitals."""
    fields: dict[str, Any]
    """Such as `turn`. Any that is left out is as usual."""


class Editor(ABC, Generic[G]):
    """Its fields are declared as a game's options are."""

    pieces: ClassVar[Mapping[str, Text]]  # What each small letter stands for.
    places: ClassVar[Collection[str]]
    most_on_a_place: ClassVar[int] = 1

    turn = OneOf(WHO_MOVES, SIDES)

    @abstractmethod
    def read(self, game: G) -> Setup:
        """The game's present position."""

    @abstractmethod
    def position(self, setup: Setup) -> str:
        """As the game's option `position` takes it. The game then says what is impossible in it."""

    def options(self, setup: Setup) -> dict[str, object]:
        """The game's other options that the fields stand for."""
        return {}

    def tidied(self, setup: Setup) -> Setup:
        """With its fields made to fit the pieces. A castling right goes with its rook, for instance."""
        return setup

    @classmethod
    def fields(cls) -> dict[str, Option[Any]]:
        declared = (each for ancestor in reversed(cls.__mro__) for each in vars(ancestor).items())
        return {name: value for name, value in declared if isinstance(value, Option)}

    def checked(self, setup: Setup) -> Setup:
        """With every field, and with nothing that the editor does not offer."""
        for place, letters in setup["pieces"].items():
            is_known = place in self.places and set(letters.lower()) <= self.pieces.keys()
            if not is_known or len(set(letters)) > 1 or len(letters) > self.most_on_a_place:
                raise Refusal(
                    Text("{pieces} cannot stand on {place}.", pieces=quoted(letters), place=quoted(place))
                )
        given = setup["fields"]
        return Setup(
            pieces={place: letters for place, letters in setup["pieces"].items() if letters},
            fields={
                name: field.checked(given.get(name, field.default), 2)
                for name, field in self.fields().items()
            },
        )


def side(is_white: bool) -> str:
    return WHITE if is_white else BLACK


def impossible(reason: Text) -> Refusal:
    return Refusal(Text("That position cannot occur. {reason}", reason=reason))
