"""Morris, by a search that counts men, free steps and mills about to close."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.search import Search, is_won
from stoher.engine import Choice, Text
from stoher.games.board.morris import (
    EVERY_POINT,
    MILLS,
    NEIGHBOURS,
    Morris,
    Move,
    Position,
    after,
    each,
    men_left,
    moves,
)

MAN = 100
MILL_IN_SIGHT = 70
STEP = 8
DEEPEST = {"easy": 1, "medium": 2, "hard": 3, "best": 12}
MOST_POSITIONS = 25_000


def advise(game: Morris, choice: Choice, level: Level, random: Random) -> Advice:
    candidates = moves(game.position, game.flying)
    random.shuffle(candidates)
    if level == "easy":
        # A beginner takes what is offered, and notices a threat only now and then.
        alert = random.random() < 0.4
        move = max(candidates, key=lambda move: (bool(move.taken), alert and _blocks(game, move)))
        return Advice(move.action, _why(game, move, 0))
    move, value = _Search(game).best(game.position, candidates, DEEPEST[level])
    return Advice(move.action, _why(game, move, value))


class _Search(Search[Position, Move]):
    def __init__(self, game: Morris) -> None:
        super().__init__(MOST_POSITIONS)
        self._game = game

    def moves(self, position: Position) -> list[Move]:
        return moves(position, self._game.flying) if men_left(position) > 2 else []

    def after(self, position: Position, move: Move) -> Position:
        return after(position, move)

    def evaluate(self, position: Position) -> int:
        return _evaluate(position)

    def gain(self, position: Position, move: Move) -> int:
        return bool(move.taken)

    def repeats(self, move: Move) -> bool:
        return self._game.seen[after(self._game.position, move), 1 - self._game.mover] > 0

    def unsettled(self, position: Position) -> tuple[list[Move], bool]:
        return [], men_left(position) < 3


def _evaluate(position: Position) -> int:
    own, enemy, own_in_hand, enemy_in_hand = position
    free = EVERY_POINT ^ own ^ enemy
    value = _strength(own, own_in_hand, free) - _strength(enemy, enemy_in_hand, free)
    # The side to move closes its own mill next, and can block only one of the enemy's.
    if _ready_mills(own, own_in_hand, free):
        return value + MILL_IN_SIGHT
    return value - MILL_IN_SIGHT * (_ready_mills(enemy, enemy_in_hand, free) > 1)


def _strength(men: int, in_hand: int, free: int) -> int:
    return MAN * (men.bit_count() + in_hand) + STEP * sum(
        (NEIGHBOURS[man] & free).bit_count() for man in each(men)
    )


def _ready_mills(men: int, in_hand: int, free: int) -> int:
    ready = 0
    for mill in MILLS:
        gap = mill & ~men
        if gap & free and gap in NEIGHBOURS and (in_hand or NEIGHBOURS[gap] & men & ~mill):
            ready += 1
    return ready


def _mill_points(position: Position, flying: bool) -> set[int]:
    """Where the side to move could close a mill."""
    return {move.target for move in moves(position, flying) if move.taken}


def _passed(position: Position) -> Position:
    own, enemy, own_in_hand, enemy_in_hand = position
    return Position(enemy, own, enemy_in_hand, own_in_hand)


def _blocks(game: Morris, move: Move) -> bool:
    return move.target in _mill_points(_passed(game.position), game.flying)


def _why(game: Morris, move: Move, value: int) -> Text:
    threats = _mill_points(_passed(after(game.position, move)), game.flying)
    if is_won(value):
        return Text("It wins, whatever your opponent does.")
    if move.taken:
        return Text("It closes a mill, and takes a man.")
    if _blocks(game, move):
        return Text("It blocks a mill.")
    if len(threats) > 1:
        return Text("It threatens two mills at once.")
    if threats:
        return Text("It threatens to close a mill next turn.")
    return Text("Looking a few moves ahead, it leaves your men best placed.")
