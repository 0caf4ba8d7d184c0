"""A position as a fixed number of numbers. Whatever is told for each seat begins with the observer's."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, TypeAlias

import chess

from stoher.engine import Game, Seat
from stoher.engine.dice import FACES
from stoher.games.board.backgammon import Backgammon
from stoher.games.board.chess import Chess
from stoher.games.board.chinese_checkers import ChineseCheckers
from stoher.games.board.draughts import Draughts
from stoher.games.board.ludo import Ludo
from stoher.games.board.morris import Morris
from stoher.games.board.peg_solitaire import PegSolitaire
from stoher.games.dice import everest, hooligan
from stoher.games.dice.barbooth import Barbooth
from stoher.games.dice.dice_100 import Dice100
from stoher.games.dice.dice_game import DiceGame
from stoher.games.dice.hazard import Hazard
from stoher.games.dice.heaven_and_nine import HeavenAndNine
from stoher.games.dice.pig import Pig
from stoher.games.dice.score_sheet import ScoreSheetGame
from stoher.games.dice.stakes import StakesGame
from stoher.games.dice.sumo import Sumo
from stoher.games.dice.ten import Ten
from stoher.games.dice.up_to import UpToGame
from stoher.learning.picks import places

Seats: TypeAlias = Sequence[Seat]
Numbers: TypeAlias = Iterator[float]
Part: TypeAlias = Callable[[Any, Seats], Numbers]

_RANK_NUMBERS = 6
_parts: list[tuple[type, Part]] = []


def features(game: Game, seats: Seats) -> Numbers:
    scores = game.scores()
    yield from (scores[seat] for seat in seats)
    for kind, part in _parts:
        if isinstance(game, kind):
            yield from part(game, seats)


def _of(*kinds: type) -> Callable[[Part], Part]:
    def register(part: Part) -> Part:
        _parts.extend((kind, part) for kind in kinds)
        return part

    return register


def _flags(each: Iterable[object], among: Container[object]) -> Numbers:
    return (one in among for one in each)


def _counts(dice: Sequence[int]) -> Numbers:
    return map(dice.count, FACES)


def _sheets(sheets: Sequence[dict[str, int]], boxes: Iterable[str], seats: Seats) -> Numbers:
    return (sheets[seat].get(box, -1) for seat, box in product(seats, boxes))


def _planes(game: Game, seats: Seats, kinds: Sequence[str]) -> Numbers:
    pieces = {(piece["seat"], piece["kind"], place) for place, piece in game.view(None)["pieces"].items()}
    return _flags(product(seats, kinds, places(game)), pieces)


@_of(Chess)
def _chess(game: Chess, seats: Seats) -> Numbers:
    board = game.board
    yield from _planes(game, seats, "PNBRQK")
    yield from _flags(chess.SQUARES, [board.ep_square] if board.has_legal_en_passant() else [])
    for colour in (seat == game.white for seat in seats):
        yield from (board.has_kingside_castling_rights(colour), board.has_queenside_castling_rights(colour))
    yield from (seats[0] == game.white, board.halfmove_clock, board.is_repetition(2))


@_of(Draughts)
def _draughts(game: Draughts, seats: Seats) -> Numbers:
    yield from _planes(game, seats, ["man", "king"])
    yield from (seats[0] == game.white, game.quiet_turns)


@_of(Morris)
def _morris(game: Morris, seats: Seats) -> Numbers:
    view = game.view(None)
    for seat in seats:
        yield from _flags(places(game), view["men"][seat])
    yield from (*(view["in_hand"][seat] for seat in seats), game.quiet_turns)


@_of(ChineseCheckers)
def _chinese_checkers(game: ChineseCheckers, seats: Seats) -> Numbers:
    yield from _planes(game, seats, ["marble"])
    yield from (game.corners[seats[0]], game.turns)


@_of(PegSolitaire)
def _peg_solitaire(game: PegSolitaire, seats: Seats) -> Numbers:
    return _planes(game, seats, ["peg"])


@_of(Backgammon)
def _backgammon(game: Backgammon, seats: Seats) -> Numbers:
    for seat in seats:
        yield from game.side(seat)
    yield from _counts(game.dice if game.offered else ())
    yield from _flags(seats, [game.cube_owner])
    yield from (game.cube_value, game.doubling, game.crawford)


@_of(Ludo)
def _ludo(game: Ludo, seats: Seats) -> Numbers:
    for seat in seats:
        yield from (game.position.corners[seat], *game.position.places[seat])
    yield from _counts([game.face or 0])


@_of(Pig)
def _pig(game: Pig, seats: Seats) -> Numbers:
    yield from (*(game.banked[seat] for seat in seats), game.at_stake)
    yield from _flags(seats, [game.starter])


@_of(ScoreSheetGame)
def _score_sheet(game: ScoreSheetGame, seats: Seats) -> Numbers:
    yield from (*_counts(game.dice), game.throws_left, *_sheets(game.sheets, game.boxes, seats))


@_of(DiceGame)
def _dice_table(game: DiceGame, seats: Seats) -> Numbers:
    yield from (*_counts(game.thrown), *_counts(game.aside), game.throws_left)
    for seat in seats:
        rank = game.hands[seat].rank if seat in game.hands else ()
        yield from (game.points[seat], seat == game.thrower, seat in game.contenders, seat in game.hands)
        yield from (*rank, *[0] * _RANK_NUMBERS)[:_RANK_NUMBERS]


@_of(StakesGame)
def _stakes(game: StakesGame, seats: Seats) -> Numbers:
    yield from (*(game.bets[seat] for seat in seats), game.in_pot, game.last_round - game.round)


@_of(Ten, HeavenAndNine)
def _banker(game: Ten | HeavenAndNine, seats: Seats) -> Numbers:
    return _flags(seats, [game.banker])


@_of(Hazard)
def _hazard(game: Hazard, seats: Seats) -> Numbers:
    yield from (*_flags(seats, [game.caster]), game.main or 0, game.chance or 0)


@_of(Barbooth)
def _barbooth(game: Barbooth, seats: Seats) -> Numbers:
    for seat in seats:
        yield from (seat == game.shooter, seat == game.fader, game.backing.get(seat, False))


@_of(Sumo)
def _sumo(game: Sumo, seats: Seats) -> Numbers:
    return (bets.get(seat, 0) for seat, bets in product(seats, game.sides.values()))


@_of(Dice100)
def _dice_100(game: Dice100, seats: Seats) -> Numbers:
    yield game.at_stake


@_of(UpToGame)
def _up_to(game: UpToGame, seats: Seats) -> Numbers:
    yield from (*_flags(seats, game.done), *_flags(seats, game.rivals))


@_of(everest.Everest)
def _everest(game: everest.Everest, seats: Seats) -> Numbers:
    return (game.left[seat][number] for seat, number in product(seats, everest.NUMBERS))


@_of(hooligan.Hooligan)
def _hooligan(game: hooligan.Hooligan, seats: Seats) -> Numbers:
    yield from (*_sheets(game.sheets, hooligan.BOXES, seats), *_flags(hooligan.BOXES, [game.declared]))
