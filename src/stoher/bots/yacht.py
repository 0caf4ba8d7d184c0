"""Yacht: exact odds within the turn, and a rule of thumb for what a box would be worth if saved."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Faces, Text
from stoher.games.amounts import points
from stoher.games.dice.score_sheet import DICE, KEEP, SCORE, THROWS, ways_to_keep
from stoher.games.dice.yacht import Yacht

FACES = range(1, 7)
HANDS = list(combinations_with_replacement(FACES, DICE))
# How much of a box's worth in a later turn each level sets against filling it now.
FORESIGHT = {"medium": 0.0, "hard": 0.5, "best": 1.0}

Values = dict[Faces, float]


def advise(game: Yacht, choice: Choice, level: Level, random: Random) -> Advice:
    boxes, hand = tuple(game.open_boxes()), game.hand
    if level == "easy":
        return _as_a_beginner(game, boxes)
    foresight = FORESIGHT[level]
    best_box = max(boxes, key=lambda name: _gain(name, hand, foresight))
    if game.throws_left:
        prospects = _plan(boxes, foresight)[game.throws_left]
        action, kept = max(ways_to_keep(hand).items(), key=lambda keep: prospects[keep[1]])
        if prospects[kept] > _gain(best_box, hand, foresight):
            aim = max(boxes, key=lambda name: _plan((name,), foresight)[game.throws_left][kept])
            return Advice(
                action,
                Text("That has the best prospects, especially for {label}.", label=game.boxes[aim].label),
            )
    return Advice(f"{SCORE} {best_box}", _why_fill(best_box, hand))


def _as_a_beginner(game: Yacht, boxes: tuple[str, ...]) -> Advice:
    """Collect the commonest face, and take the most points on offer."""
    best_box = max(boxes, key=lambda name: _worths(name)[game.hand])
    face, count = Counter(reversed(game.hand)).most_common(1)[0]
    if game.throws_left and count < DICE and _worths(best_box)[game.hand] < 25:
        return Advice(" ".join([KEEP, *[str(face)] * count]), Text("Collect the face that you have most of."))
    return Advice(f"{SCORE} {best_box}", Text("No open box gives more points."))


def _why_fill(name: str, hand: Faces) -> Text:
    usual = points(round(_usual_worth(name)))
    if _worths(name)[hand] >= _usual_worth(name):
        return Text("That is a good score for a box that usually gives {usual}.", usual=usual)
    return Text(
        "Nothing fits well, and this box is the cheapest to give up: it usually gives {usual}.", usual=usual
    )


@cache
def _worths(name: str) -> Values:
    return {hand: Yacht.boxes[name].worth(hand) for hand in HANDS}


@cache
def _usual_worth(name: str) -> float:
    """The mean score of a whole turn spent on this one box."""
    return _look_ahead(_worths(name).__getitem__)[THROWS][()]


def _gain(name: str, hand: Faces, foresight: float) -> float:
    return _worths(name)[hand] - foresight * _usual_worth(name)


@lru_cache(maxsize=256)
def _plan(boxes: tuple[str, ...], foresight: float) -> dict[int, Values]:
    return _look_ahead(lambda hand: max(_gain(name, hand, foresight) for name in boxes))


def _look_ahead(final_value: Callable[[Faces], float]) -> dict[int, Values]:
    """By throws left: the mean value of keeping each set of dice, and then playing on as well as possible."""
    values = final = {hand: final_value(hand) for hand in HANDS}
    plan = {}
    for throws_left in range(1, THROWS + 1):
        kept_values = plan[throws_left] = dict(values)
        for kept, with_one_more in _keeps_largest_first():
            kept_values[kept] = sum(kept_values[more] for more in with_one_more) / len(FACES)
        values = {
            hand: max(final[hand], *map(kept_values.__getitem__, ways_to_keep(hand).values()))
            for hand in HANDS
        }
    return plan


@cache
def _keeps_largest_first() -> list[tuple[Faces, list[Faces]]]:
    return [
        (kept, [tuple(sorted((*kept, face))) for face in FACES])
        for size in reversed(range(DICE))
        for kept in combinations_with_replacement(FACES, size)
    ]
