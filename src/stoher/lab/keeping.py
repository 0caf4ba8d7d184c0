"""For games in which some of five dice are kept, and the others thrown again."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial

from stoher.ai.coach.numbers import percent
from stoher.ai.probability.keeping import keeping
from stoher.ai.probability.throws import mean_of
from stoher.engine import Faces, Text
from stoher.lab import Bar, ManyThrows, OneThrow, Walk, titles
from stoher.parts.keeping import ordered
from stoher.parts.score_sheet import CHANCE, DICE, FACE_BOXES, THROWS, Box

# Gives the dice that are kept of a sorted hand. To keep them all is to stand.
Keep = Callable[[Faces], Faces]
# What a hand is worth if the turn ends with it, by the number of throws that are then left.
Finals = Sequence[Callable[[Faces], float]]


def following(keep: Keep, finals: Finals) -> Callable[[Faces, int], float]:
    """The value of a sorted hand with so many throws left, for a player who keeps by this rule."""

    @cache
    def throwing(kept: Faces, dice: int, left: int) -> float:
        return mean_of(dice, lambda throw: holding(ordered(kept + throw), left - 1))

    @cache
    def holding(hand: Faces, left: int) -> float:
        kept = keep(hand) if left else hand
        return finals[left](hand) if len(kept) == len(hand) else throwing(kept, len(hand) - len(kept), left)

    return holding


def by_rule(keep: Callable[[int, Faces], Faces], places: Iterable[int], finals: Finals) -> dict[int, float]:
    """The value of a turn, for each number that the rule is given."""

    def turn(place: int) -> float:
        holding = following(partial(keep, place), finals)
        return mean_of(DICE, lambda hand: holding(hand, len(finals) - 1))

    return {place: turn(place) for place in places}


def at_best(finals: Finals) -> float:
    return float(keeping(DICE).before_throwing([keeping(DICE).by_hand(final) for final in finals]))


def high_dice(least: int, dice: Faces) -> Faces:
    return tuple(face for face in dice if face >= least)


def high_dice_in_words(least: int) -> Text:
    return Text("Keep each die that shows {least} or more.", least=least)


def commonest(dice: Faces, wild: int | None = None) -> Faces:
    """Any wild dice, and those of the commonest other face: the highest, if there are several."""
    face = max((face for face in dice if face != wild), key=lambda face: (dice.count(face), face), default=0)
    return tuple(each for each in dice if each in (face, wild))


def first_throw(boxes: Mapping[str, Box], lesson: Text) -> OneThrow:
    asks = Text("In which boxes would the very first throw score? One throw may fit several.")
    return OneThrow(titles.FIRST_THROW, asks, DICE, _scoring(boxes, ()), lesson)


def last_two_dice(boxes: Mapping[str, Box], kept: Faces, lesson: Text) -> OneThrow:
    asks = Text("You keep {kept}, and throw the other two dice. In which boxes will you score?", kept=kept)
    bars = _scoring(boxes, kept)
    none = Bar(Text("None of these"), lambda dice: not any(bar.counts(dice) for bar in bars))
    return OneThrow(titles.TWO_DICE, asks, 2, [*bars, none], lesson)


def sixes_in_a_turn() -> ManyThrows:
    def step(state: tuple[int, int], dice: Faces) -> tuple[int, tuple[int, int] | None]:
        rest, left = len(dice) - dice.count(6), state[1] - 1
        return dice.count(6), (rest, left) if rest and left else None

    walk = Walk((DICE, THROWS), lambda state: state[0], step)
    return ManyThrows(
        titles.WHOLE_TURN,
        Text("You keep every 6, for three throws. How many do you end with?"),
        walk,
        walk.bands(range(DICE + 1), good=range(3, DICE + 1)),
        Text(
            "Three or more come in only {chance} of turns. So choose your number after the first "
            "throw, and not before it.",
            chance=percent(float(walk.at_least(3)), 1),
        ),
    )


def _scoring(boxes: Mapping[str, Box], kept: Faces) -> list[Bar]:
    """The boxes that ask for a pattern."""
    patterns = [box for name, box in boxes.items() if name not in FACE_BOXES and box is not CHANCE]

    def scores(box: Box, dice: Faces) -> int:
        return box.worth(ordered(kept + dice))

    return [Bar(box.label, partial(scores, box), "good") for box in patterns]
