"""Ludo by a learnt evaluation. `best` also looks through the next throws, whoever makes them.

A seat's chance is that of its side. Once the winner is known, it is the chance of the next place.
"""

import math
from random import Random

from stoher.ai.advice import Advice, Level
from stoher.ai.coach.numbers import percent
from stoher.ai.coach.reasons import because, compared, ranked
from stoher.ai.player import ANY, Player
from stoher.engine import ROLL, Choice, Seat, Text
from stoher.games.ludo.player.moves import rules_of, state_of
from stoher.games.ludo.player.net import chances_ahead, net_for
from stoher.games.ludo.player.reasons import drawback, merit
from stoher.games.ludo.position import BOARDS, YARD, Board, Move, Position, after, is_home
from stoher.games.ludo.rules import Ludo

THROWS_AHEAD = {"easy": 0, "medium": 0, "hard": 0, "best": 2}
# The random error that a level adds to each move's value, as a share of its chance of winning or losing.
NOISE = {"medium": 0.08, "hard": 0.035}
# A beginner's score for a capture, a new piece, and one that has gone round. Up to 1 is added at random.
CAPTURE_APPEAL, ENTRY_APPEAL, FRONT_APPEAL = 3.0, 2.0, 2.0


def prepare() -> None:
    game = Ludo(2, Ludo.checked_options({}, 2))
    _chances(game, game.position, 0, 0)


def advise(game: Ludo, choice: Choice, level: Level, random: Random) -> Advice:
    moves = {move.action: move for move in game.offered}
    values = _weighed(game, THROWS_AHEAD[level])
    if level == "easy":
        liking = {
            action: _appeal(game.position.board, move) + random.random() for action, move in moves.items()
        }
    elif level == "best":
        liking = values
    else:
        # A move does half as much for a team's chance.
        noise = NOISE[level] / (2 if game.teams else 1)
        liking = {action: random.gauss(_log_odds(value), noise) for action, value in values.items()}
    action = ranked(liking)[0]
    rival = next(other for other in ranked(values) if other != action)
    if game.finishers:
        figures = Text(
            "Your chance of being the next one home is about {chance}.", chance=percent(values[action])
        )
    else:
        figures = compared(game, values, action, rival, exact=False)
    return because(merit(game.position, moves[action], moves[rival]), Advice(action, figures))


def weigh(game: Ludo, choice: Choice) -> dict[str, float] | None:
    if game.finishers:
        return None
    return _weighed(game, THROWS_AHEAD["best"]) or {ROLL: chances(game, choice)[choice.seat]}


def fault(game: Ludo, played: str, better: str) -> Text:
    moves = {move.action: move for move in game.offered}
    return drawback(game.position, moves[played], moves[better])


def chances(game: Ludo, choice: Choice) -> list[float]:
    throws = THROWS_AHEAD["best"]
    if game.finishers:
        return [float(seat in game.finishers[0]) for seat in game.seats]
    if not game.offered:
        return _chances(game, game.position, choice.seat, throws)
    return max(
        (_chances_after(game, move, throws) for move in game.offered), key=lambda each: each[choice.seat]
    )


def _weighed(game: Ludo, throws: int) -> dict[str, float]:
    return {move.action: _chances_after(game, move, throws)[move.seat] for move in game.offered}


def _chances_after(game: Ludo, move: Move, throws: int) -> list[float]:
    position, order = after(game.position, move), game.clockwise_from(move.seat + (game.face != 6))
    thrower = next(seat for seat in order if not is_home(position, seat))
    return _chances(game, position, thrower, throws)


def _chances(game: Ludo, position: Position, thrower: Seat, throws: int) -> list[float]:
    rules = rules_of(position, game.three_tries, game.placed_seats())
    return chances_ahead(net_for(game.board), rules, state_of(position, thrower), throws)


def _appeal(board: Board, move: Move) -> float:
    """A beginner takes what is offered, and never checks for threats from behind."""
    return (
        CAPTURE_APPEAL * (move.victim is not None)
        + FRONT_APPEAL * (move.origin <= board.last_on_track) * move.origin / board.last_on_track
        + ENTRY_APPEAL * (move.origin == YARD)
    )


def _log_odds(chance: float) -> float:
    return math.log(max(chance, 1e-9) / max(1 - chance, 1e-9))


PLAYER = Player(
    advise,
    supports={
        "board": BOARDS,
        **dict.fromkeys(["pieces", "three_tries", "first_out", "must_enter", "six_adds", "safe_starts"], ANY),
        **dict.fromkeys(["must_capture", "teams", "places", "head_start"], ANY),
    },
    prepare=prepare,
    weigh=weigh,
    chances=chances,
    fault=fault,
)
