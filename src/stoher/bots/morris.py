"""Morris by alpha-beta search. It is limited by positions, not by time, so that a seeded game repeats."""

from random import Random

from stoher.bots.advice import Advice, Level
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

WIN = 10_000
MAN = 100
MILL_IN_SIGHT = 70
STEP = 8
DEEPEST = {"easy": 1, "medium": 2, "hard": 3, "best": 12}
MOST_POSITIONS = 25_000


class _OutOfPositions(Exception):
    pass


def advise(game: Morris, choice: Choice, level: Level, random: Random) -> Advice:
    candidates = moves(game.position, game.flying)
    random.shuffle(candidates)
    if level == "easy":
        # A beginner takes what is offered, and notices a threat only now and then.
        alert = random.random() < 0.4
        move = max(candidates, key=lambda move: (bool(move.taken), alert and _blocks(game, move)))
        return Advice(move.action, _why(game, move, 0))
    move, value = _Search(game).best(candidates, DEEPEST[level])
    return Advice(move.action, _why(game, move, value))


class _Search:
    def __init__(self, game: Morris) -> None:
        self._game = game
        self._positions = 0
        self._refutations: dict[int, Move] = {}  # By depth: the last move that cut a search short.

    def best(self, candidates: list[Move], deepest: int) -> tuple[Move, int]:
        """Search ever deeper, trying the best move so far first."""
        best, value = candidates[0], 0
        try:
            for depth in range(1, deepest + 1):
                best, value = self._best_at(
                    sorted(candidates, key=lambda move: (move != best, not move.taken)), depth
                )
                if abs(value) >= WIN:
                    break
        except _OutOfPositions:
            pass
        return best, value

    def _best_at(self, candidates: list[Move], depth: int) -> tuple[Move, int]:
        game = self._game
        best, best_value = candidates[0], -2 * WIN
        for move in candidates:
            position = after(game.position, move)
            repeats = game.seen[position, 1 - game.mover]  # Going round in circles is a draw.
            value = 0 if repeats else -self._value(position, depth - 1, -2 * WIN, -best_value)
            if value > best_value:
                best, best_value = move, value
        return best, best_value

    def _value(self, position: Position, depth: int, floor: int, ceiling: int) -> int:
        self._positions += 1
        if self._positions > MOST_POSITIONS:
            raise _OutOfPositions
        if men_left(position) < 3:
            return -WIN - depth
        if not depth:
            return _evaluate(position)
        replies = moves(position, self._game.flying)
        if not replies:
            return -WIN - depth
        refutation = self._refutations.get(depth)
        for move in sorted(replies, key=lambda move: (not move.taken, move != refutation)):
            floor = max(floor, -self._value(after(position, move), depth - 1, -ceiling, -floor))
            if floor >= ceiling:
                self._refutations[depth] = move
                break
        return floor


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
    if value >= WIN:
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
