"""Draughts, by a search that counts men and kings and plays out every capture."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.search import Search, is_won
from stoher.engine import Choice, Text
from stoher.games.board.draughts import Draughts
from stoher.games.board.draughts_rules import Move, Position, after, captures, each, moves

DEEPEST = {"medium": 1, "hard": 3, "best": 20}
MOST_POSITIONS = 20_000
MAN = 100
STEPPING_KING, FLYING_KING = 150, 280


def advise(game: Draughts, choice: Choice, level: Level, random: Random) -> Advice:
    candidates = list(game.offered.values())
    random.shuffle(candidates)
    if level == "easy":
        # A beginner takes the most that is offered, and notices a threat only now and then.
        alert = random.random() < 0.4
        move = max(candidates, key=lambda move: (len(move.taken), alert and _is_safe(game, move)))
        return Advice(game.written(move), _why(game, move, 0))
    move, value = _Search(game).best(game.board, candidates, DEEPEST[level])
    return Advice(game.written(move), _why(game, move, value))


class _Search(Search[Position, Move]):
    def __init__(self, game: Draughts) -> None:
        super().__init__(MOST_POSITIONS)
        self._game = game
        self._king = FLYING_KING if game.variant.czech else STEPPING_KING

    def moves(self, position: Position) -> list[Move]:
        return moves(position, self._game.variant)

    def after(self, position: Position, move: Move) -> Position:
        return after(position, move)

    def evaluate(self, position: Position) -> int:
        own, enemy, kings, white = position
        lead = self._strength(own, kings, white) - self._strength(enemy, kings, not white)
        if abs(lead) < MAN // 2:
            return lead
        # The side that is ahead wants fewer pieces on the board, and its kings near their prey.
        hunters, prey = (own, enemy) if lead > 0 else (enemy, own)
        far = sum(
            min((_distance(king, square) for square in each(prey)), default=0)
            for king in each(hunters & kings)
        )
        bonus = 4 * (24 - (own | enemy).bit_count()) - 3 * far
        return lead + bonus if lead > 0 else lead - bonus

    def _strength(self, pieces: int, kings: int, white: bool) -> int:
        value = self._king * (pieces & kings).bit_count()
        for square in each(pieces & ~kings):
            row = square // 8 if white else 7 - square // 8
            value += (
                MAN + (2 * row if row else 9) + 2 * (2 <= square % 8 <= 5)
            )  # The back row keeps enemies uncrowned.
        return value

    def gain(self, position: Position, move: Move) -> int:
        return len(move.taken)

    def repeats(self, move: Move) -> bool:
        return self._game.seen[after(self._game.board, move)] > 0

    def unsettled(self, position: Position) -> tuple[list[Move], bool]:
        found = captures(position, self._game.variant)
        if found and self._game.forced_capture:
            return self.moves(position), True
        return found, not position.own


def _distance(one: int, other: int) -> int:
    return max(abs(one // 8 - other // 8), abs(one % 8 - other % 8))


def _is_safe(game: Draughts, move: Move) -> bool:
    return not captures(after(game.board, move), game.variant)


def _why(game: Draughts, move: Move, value: int) -> Text:
    own, enemy, kings, white = game.board
    if is_won(value):
        return Text("It wins, whatever your opponent does.")
    if move.taken:
        return Text("It is the capture that leaves you best off.")
    if not game.is_king(move.path[0]) and after(game.board, move).kings >> move.path[-1] & 1:
        return Text("It crowns a man.")
    if not _is_safe(game, move):
        return Text("It lets a piece be taken, but nothing else turns out better.")
    if captures(Position(enemy, own, kings, not white), game.variant):
        return Text("It stops a capture that your opponent threatens.")
    return Text("It gains ground, and leaves nothing to be taken.")
