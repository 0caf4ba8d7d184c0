"""A position as a fixed number of numbers. Whatever is told for each seat begins with the observer's."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import product
from typing import TypeAlias

from stoher.engine import Game, Seat
from stoher.engine.dice import FACES
from stoher.parts.dice_game import DiceGame
from stoher.parts.score_sheet import ScoreSheetGame
from stoher.parts.stakes import StakesGame
from stoher.parts.up_to import UpToGame

Seats: TypeAlias = Sequence[Seat]
Numbers: TypeAlias = Iterator[float]

_RANK_NUMBERS = 6


def shared_features(game: Game, seats: Seats) -> Numbers:
    """The scores, and the state of each shared part that the game is built on."""
    scores = game.scores()
    yield from (scores[seat] for seat in seats)
    if any(map(game.steps_ahead, seats)):
        yield from map(game.steps_ahead, seats)
        if isinstance(game, DiceGame):
            yield from (game.spares[seat] for seat in seats)
    if isinstance(game, ScoreSheetGame):
        yield from _score_sheet(game, seats)
    if isinstance(game, DiceGame):
        yield from _dice_table(game, seats)
    if isinstance(game, StakesGame):
        yield from _stakes(game, seats)
    if isinstance(game, UpToGame):
        yield from _up_to(game, seats)


def flags(each: Iterable[object], among: Container[object]) -> Numbers:
    return (one in among for one in each)


def counts(dice: Sequence[int]) -> Numbers:
    return map(dice.count, FACES)


def sheets(sheets: Sequence[dict[str, int]], boxes: Iterable[str], seats: Seats) -> Numbers:
    return (sheets[seat].get(box, -1) for seat, box in product(seats, boxes))


def planes(game: Game, seats: Seats, places: Iterable[str], kinds: Sequence[str]) -> Numbers:
    pieces = {(piece["seat"], piece["kind"], place) for place, piece in game.view(None)["pieces"].items()}
    return flags(product(seats, kinds, places), pieces)


def _score_sheet(game: ScoreSheetGame, seats: Seats) -> Numbers:
    yield from (*counts(game.dice), game.throws_left, *sheets(game.sheets, game.boxes, seats))


def _dice_table(game: DiceGame, seats: Seats) -> Numbers:
    yield from (*counts(game.thrown), *counts(game.aside), game.throws_left)
    for seat in seats:
        rank = game.hands[seat].rank if seat in game.hands else ()
        yield from (game.points[seat], seat == game.thrower, seat in game.contenders, seat in game.hands)
        yield from (*rank, *[0] * _RANK_NUMBERS)[:_RANK_NUMBERS]


def _stakes(game: StakesGame, seats: Seats) -> Numbers:
    yield from (*(game.bets[seat] for seat in seats), game.in_pot, game.last_round - game.round)


def _up_to(game: UpToGame, seats: Seats) -> Numbers:
    yield from (*flags(seats, game.done), *flags(seats, game.rivals))
