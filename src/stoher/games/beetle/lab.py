"""The odds lab."""

from collections import Counter
from functools import partial

from stoher.ai.odds import share_of_throws
from stoher.engine import Faces, Text
from stoher.games.beetle.rules import PARTS, WHOLE, Beetle
from stoher.lab import Bar, Lab, OneThrow, Walk, common, played, titles
from stoher.parts.keeping import ordered


def lab() -> Lab:
    bare: Faces = ()
    growing = Walk(bare, 1, lambda parts, dice: (1, _grown(parts, dice)))
    body = [
        Bar(Text("A body"), lambda dice: bool(_grown(bare, dice[:1]) or _grown(bare, dice[1:])), "good"),
        Bar(Text("Still no body"), lambda dice: not (_grown(bare, dice[:1]) or _grown(bare, dice[1:]))),
    ]
    next_part = [
        *(Bar(part.name, partial(_grows, face), "good") for face, part in PARTS.items()),
        Bar(Text("nothing new"), lambda dice: not _grows(dice[0], dice)),
    ]
    return Lab(
        [
            OneThrow(
                titles.TWO_THROWS,
                Text("A beetle begins with its body, and that takes a 1. Do you have one after two throws?"),
                2,
                body,
                Text(
                    "Two throws are not quite twice as good as one. And six are not certain: {chance} of "
                    "beetles still have no body then.",
                    chance=share_of_throws(6, lambda dice: 1 not in dice),
                ),
            ),
            OneThrow(
                Text("What grows?"),
                Text("Your beetle has only its body. What does the next throw give it?"),
                1,
                next_part,
                Text(
                    "Half the faces are of no use yet: it has a body already, and eyes and feelers need a "
                    "head."
                ),
            ),
            common.length_of_a_game(
                Text("How many throws does a whole beetle take?"), growing, range(5, 76, 5)
            ),
        ]
    )


def _grows(face: int, dice: Faces) -> bool:
    """On a bare body."""
    return dice == (face,) and _grown((1,), dice) != (1,)


def _grown(parts: Faces, dice: Faces) -> Faces | None:
    """A beetle is the faces that gave its parts. `None` is a whole one."""
    game = Beetle(2, {})
    game.beetles[0] = Counter(parts)
    played(game.grow(0), dice)
    return ordered(tuple(game.beetles[0].elements())) if game.parts(0) < WHOLE else None
