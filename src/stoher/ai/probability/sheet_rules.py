"""A score sheet's rules as arrays: what each hand does in each box."""

import copy
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stoher.ai.probability.throws import hands
from stoher.engine import Flag, Seat
from stoher.engine.dice import FACES
from stoher.parts.score_sheet import DICE, FACE_BOXES, THROWS, ScoreSheetGame

BARRED = -1
UPPER_BOXES = len(FACE_BOXES)  # They come first on every sheet.


class Variant(NamedTuple):
    """A game, with the options that change its sheet."""

    rules: type[ScoreSheetGame]
    flags: tuple[tuple[str, bool], ...] = ()

    @classmethod
    def of(cls, game: ScoreSheetGame) -> "Variant":
        flags = {name: option.default for name, option in game.options().items() if isinstance(option, Flag)}
        return cls(
            type(game),
            tuple((name, not usual) for name, usual in flags.items() if getattr(game, name) != usual),
        )


class Position(NamedTuple):
    filled: int = 0  # A bit for each box.
    upper: int = 0  # The total towards the bonus. Once that is won or out of reach, the total that wins it.
    earning: bool = False  # Whether a joker earns its extra points.


class Fill(NamedTuple):
    """The different results that a box can have, and which of them each hand gives."""

    box: int
    worths: NDArray[np.int64]
    extras: NDArray[np.int64]
    results: NDArray[np.int64]


class SheetRules:
    def __init__(self, variant: Variant) -> None:
        rules = variant.rules
        game = rules(1, rules.checked_options(dict(variant.flags), 1))
        self._game = game
        self.names = list(game.boxes)
        self.bonus, self.enough, self._joker_name, self._joker_bonus = game.bonuses()
        self.joker_box = self.names.index(self._joker_name) if self._joker_name else None
        self._fill, self._worths = cache(self._work_out_fill), cache(self._ask_worths)
        self.worths = np.array([self._worths(name) for name in self.names])
        served = np.array([self._worths(name, served=True) for name in self.names])
        self.rewards_first_throw = bool((served != self.worths).any())
        self._most = served.max(axis=1).tolist()

    def position(self, game: ScoreSheetGame, seat: Seat) -> Position:
        sheet = game.sheets[seat]
        filled = sum(1 << self.names.index(name) for name in sheet)
        upper = self._upper(filled, sum(sheet.get(name, 0) for name in FACE_BOXES))
        return Position(filled, upper, sheet.get(self._joker_name or "", 0) > 0)

    def open_boxes(self, filled: int) -> list[int]:
        return [box for box in range(len(self.names)) if not filled >> box & 1]

    def fills(self, filled: int, earning: bool, served: bool) -> Iterator[Fill]:
        """`served` is for a hand that came in one throw."""
        boxes = self.open_boxes(filled)
        jokers = self.joker_box is not None and self.joker_box not in boxes
        for box in boxes:
            barred = tuple(face for face in FACES if not _joker_fits(face, box, boxes)) if jokers else ()
            yield self._fill(box, served and self.rewards_first_throw, jokers, earning, barred)

    def outcomes(self, position: Position, fill: Fill) -> Iterator[tuple[Position, int]]:
        """For each of a box's results: the position that it leads to, and all the points that it gains."""
        filled = position.filled | 1 << fill.box
        for worth, extra in zip(fill.worths.tolist(), fill.extras.tolist(), strict=True):
            upper = position.upper + worth * (fill.box < UPPER_BOXES)
            earning = position.earning or (fill.box == self.joker_box and worth > 0)
            bonus = self.bonus * (position.upper < self.enough <= upper)
            yield Position(filled, self._upper(filled, upper), earning), worth + extra + bonus

    def most(self, position: Position) -> int:
        boxes = self.open_boxes(position.filled)
        extra = self._joker_bonus * (position.earning or self.joker_box in boxes)
        return sum(self._most[box] + extra for box in boxes) + self.bonus * (position.upper < self.enough)

    def _upper(self, filled: int, total: int) -> int:
        return (
            total if total < self.enough <= total + _upper_to_come(filled % 2**UPPER_BOXES) else self.enough
        )

    def _ask_worths(self, name: str, served: bool = False, jokers: bool = False) -> list[int]:
        """What each hand scores in this box, found by asking a copy of the game."""
        game = copy.deepcopy(self._game)
        game.sheets[0], game.throws_left = (
            {self._joker_name: 0} if jokers and self._joker_name else {},
            THROWS - 1 if served else 0,
        )
        worths = []
        for hand in hands(DICE):
            game.dice = hand
            worths.append(game.worth(name))
        return worths

    def _work_out_fill(
        self, box: int, served: bool, jokers: bool, earning: bool, barred: tuple[int, ...]
    ) -> Fill:
        dice = np.array(hands(DICE))
        alike = dice[:, 0] == dice[:, -1]
        worths = self._worths(self.names[box], served, jokers)
        pairs = np.column_stack([worths, self._joker_bonus * (alike & earning)])
        distinct, results = np.unique(pairs, axis=0, return_inverse=True)
        is_barred = alike & np.isin(dice[:, 0], barred)
        results = np.where(is_barred, BARRED, results.ravel()).astype(np.int64)
        return Fill(box, distinct[:, 0], distinct[:, 1], results)


def _joker_fits(face: int, box: int, boxes: list[int]) -> bool:
    if face - 1 in boxes:
        return box == face - 1
    return box >= UPPER_BOXES or boxes[-1] < UPPER_BOXES


@cache
def _upper_to_come(filled: int) -> int:
    return sum(DICE * face for face in FACES if not filled >> face - 1 & 1)


@cache
def sheet_rules(variant: Variant) -> SheetRules:
    return SheetRules(variant)
