"""Score sheets: exact odds within the turn, and a rule of thumb for what a box would be worth if saved."""

from collections import Counter
from functools import cache, lru_cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import Values, hands, look_ahead
from stoher.engine import Choice, Text
from stoher.games.amounts import points
from stoher.games.dice.keeping import KEEP, ways_to_keep, with_dice
from stoher.games.dice.score_sheet import DICE, FACE_BOXES, SCORE, THROWS, Box, ScoreSheetGame
from stoher.games.dice.yartee import BONUS, BONUS_FROM, Yartee

# How much of a box's worth in a later turn each level sets against filling it now.
FORESIGHT = {"medium": 0.0, "hard": 0.5, "best": 1.0}

# An open box, and how much a point in it is worth.
Weighted = tuple[Box, float]


def advise(game: ScoreSheetGame, choice: Choice, level: Level, random: Random) -> Advice:
    if level == "easy":
        return _as_a_beginner(game)
    foresight = FORESIGHT[level]
    chasing_bonus = isinstance(game, Yartee) and game.upper_total(choice.seat) < BONUS_FROM
    boxes = {
        name: (game.boxes[name], 1 + BONUS / BONUS_FROM if chasing_bonus and name in FACE_BOXES else 1)
        for name in game.open_boxes()
    }
    gains = {name: _gain(boxes[name], game.worth(name), foresight) for name in game.allowed_boxes()}
    best_box = max(gains, key=gains.__getitem__)
    if left := game.throws_left:
        prospects = _plan(tuple(boxes.values()), foresight)[left]
        action, kept = max(ways_to_keep(game.hand).items(), key=lambda keep: prospects[keep[1]])
        if prospects[kept] > gains[best_box]:
            aim, _ = max(boxes.values(), key=lambda box: _plan((box,), foresight)[left][kept])
            return Advice(
                action, Text("That has the best prospects, especially for {label}.", label=aim.label)
            )
    return Advice(f"{SCORE} {best_box}", _why_fill(game.boxes[best_box], game.worth(best_box)))


def _as_a_beginner(game: ScoreSheetGame) -> Advice:
    """Collect the commonest face, and take the most points on offer."""
    best_box = max(game.allowed_boxes(), key=game.worth)
    face, count = Counter(reversed(game.hand)).most_common(1)[0]
    if game.throws_left and count < DICE and game.worth(best_box) < 25:
        return Advice(with_dice(KEEP, (face,) * count), Text("Collect the face that you have most of."))
    return Advice(f"{SCORE} {best_box}", Text("No open box gives more points."))


def _why_fill(box: Box, worth: int) -> Text:
    usual = points(round(_usual_worth(box)))
    if worth >= _usual_worth(box):
        return Text("That is a good score for a box that usually gives {usual}.", usual=usual)
    return Text(
        "Nothing fits well, and this box is the cheapest to give up: it usually gives {usual}.", usual=usual
    )


@cache
def _worths(box: Box) -> Values:
    return {hand: box.worth(hand) for hand in hands(DICE)}


@cache
def _usual_worth(box: Box) -> float:
    """The mean score of a whole turn spent on this one box."""
    return look_ahead(box.worth)[THROWS][()]


def _gain(weighted: Weighted, worth: float, foresight: float) -> float:
    box, weight = weighted
    return weight * (worth - foresight * _usual_worth(box))


@lru_cache(maxsize=256)
def _plan(boxes: tuple[Weighted, ...], foresight: float) -> dict[int, Values]:
    return look_ahead(
        lambda hand: max(_gain(box, _worths(box[0])[hand], foresight) for box in boxes), throws=THROWS - 1
    )
