"""Hooligan: the exact best play for the highest mean total."""

from functools import cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import Values, choose_by, keep_or_stand, look_ahead, throws_of
from stoher.engine import Choice, Faces, Text
from stoher.games.dice.hooligan import BOXES, DECLARE, H, Hooligan, worth
from stoher.games.dice.keeping import KEEP, ordered, ways_to_keep


def advise(game: Hooligan, choice: Choice, level: Level, random: Random) -> Advice:
    if game.declared:
        action = keep_or_stand(game.thrown, game.throws_left, lambda dice: worth(H, dice), level, random)
        return Advice(action, Text("That gives the best chance of a straight."))
    boxes = frozenset(BOXES).difference(game.sheets[choice.seat])
    values = _values(boxes, ordered(game.thrown), game.throws_left)
    action = choose_by(values, level, random)
    return Advice(
        action,
        Text(
            "On average that ends the whole game with about {total}.",
            total=round(game.points[choice.seat] + values[action]),
        ),
    )


def _values(boxes: frozenset[str], dice: Faces, throws_left: int) -> dict[str, float]:
    values = {
        f"{DECLARE} {box}": _chase(box, dice, throws_left) + mean_total(boxes - {box})
        for box in sorted(boxes)
    }
    return values | {KEEP: mean_total(boxes, 1)} if throws_left == 2 else values


@cache
def mean_total(boxes: frozenset[str], throws_left: int = 2) -> float:
    """From these open boxes, before a throw of all five dice."""
    return (
        sum(
            chance * max(_values(boxes, throw, throws_left).values())
            for throw, chance in throws_of(5).items()
        )
        if boxes
        else 0
    )


@cache
def _chase(box: str, dice: Faces, throws_left: int) -> float:
    if box == H:
        return worth(H, dice) or max(
            _straight_plan()[throws_left][kept] for kept in ways_to_keep(dice).values()
        )
    missing = 5 - dice.count(int(box))
    return int(box) * (5 - missing * (5 / 6) ** throws_left)


@cache
def _straight_plan() -> dict[int, Values]:
    return look_ahead(lambda dice: worth(H, dice))
