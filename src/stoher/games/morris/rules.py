"""Nine men's morris. A set of points is an integer with one bit for each."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from stoher.engine import Event, Flag, HeadStart, Outcome, Prompt, Refusal, Seat, Text, View, Written, quoted
from stoher.parts.notated_game import NotatedGame
from stoher.parts.position_game import REPETITION

MEN = 9
QUIET_LIMIT = 100  # Fifty moves each.

_LINES = [
    *("a7 d7 g7", "b6 d6 f6", "c5 d5 e5", "a4 b4 c4", "e4 f4 g4", "c3 d3 e3", "b2 d2 f2", "a1 d1 g1"),
    *("a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7"),
]
POINTS = {name: 1 << index for index, name in enumerate(sorted(set(" ".join(_LINES).split())))}
NAMES = {point: name for name, point in POINTS.items()}
EVERY_POINT = sum(NAMES)
MILLS = [sum(POINTS[name] for name in line.split()) for line in _LINES]
MILLS_THROUGH = {point: [mill for mill in MILLS if mill & point] for point in NAMES}
_LINKS = [POINTS[one] | POINTS[other] for line in _LINES for one, other in pairwise(line.split())]
NEIGHBOURS = {point: sum(link ^ point for link in _LINKS if link & point) for point in NAMES}

_NOTATION = re.compile(r"(?:([a-g][1-7])-?)?([a-g][1-7])(?:x([a-g][1-7]))?")
_POSITION = re.compile(r"([^/ ]+) ?/ ?([^/ ]+) ([bw]) ([0-9]) ([0-9])")


class Position(NamedTuple):
    """Seen from the side that is to move."""

    own: int = 0
    enemy: int = 0
    own_in_hand: int = MEN
    enemy_in_hand: int = MEN


class Move(NamedTuple):
    """A whole turn. `origin` is 0 for a man from the hand, and `taken` is 0 without a mill."""

    origin: int
    target: int
    taken: int

    @property
    def action(self) -> str:
        origin = f"{NAMES[self.origin]}-" if self.origin else ""
        return origin + NAMES[self.target] + (f"x{NAMES[self.taken]}" if self.taken else "")


def each(points: int) -> Iterator[int]:
    while points:
        point = points & -points
        yield point
        points ^= point


def mills_at(men: int, point: int) -> list[int]:
    return [mill for mill in MILLS_THROUGH[point] if men & mill == mill]


def takeable(men: int) -> int:
    """Men in mills are safe, unless all are."""
    exposed = men
    for mill in MILLS:
        if men & mill == mill:
            exposed &= ~mill
    return exposed or men


def flies(position: Position, flying: bool) -> bool:
    return flying and not position.own_in_hand and position.own.bit_count() == 3


def moves(position: Position, flying: bool = False) -> list[Move]:
    own, enemy, in_hand, _ = position
    free = EVERY_POINT ^ own ^ enemy
    anywhere = in_hand or flies(position, flying)
    found = []
    for origin in [0] if in_hand else each(own):
        for target in each(free if anywhere else free & NEIGHBOURS[origin]):
            if enemy and mills_at(own ^ origin | target, target):
                found += [Move(origin, target, taken) for taken in each(takeable(enemy))]
            else:
                found.append(Move(origin, target, 0))
    return found


def after(position: Position, move: Move) -> Position:
    own, enemy, own_in_hand, enemy_in_hand = position
    return Position(
        enemy ^ move.taken, own ^ move.origin | move.target, enemy_in_hand, own_in_hand - (not move.origin)
    )


def passed(position: Position) -> Position:
    return Position(position.enemy, position.own, position.enemy_in_hand, position.own_in_hand)


def men_left(position: Position) -> int:
    return position.own.bit_count() + position.own_in_hand


def read_position(written: str) -> tuple[Position, bool]:
    """The position from Black's side, and whether Black is to move.

    It is written as Black's points, White's, who moves, and the men that each has in hand: a1,d1/g7 w 7 8.
    """
    found = _POSITION.fullmatch(" ".join(written.lower().split()))
    sides = [[] if side == "-" else side.split(",") for side in found.group(1, 2)] if found else []
    named = [name for side in sides for name in side]
    if not found or not set(named) <= POINTS.keys():
        raise Refusal(Text("{value} is not a position, such as a1,d1/g7 w 7 8.", value=quoted(written)))
    counts = [len(side) + int(in_hand) for side, in_hand in zip(sides, found.group(4, 5), strict=True)]
    if len(set(named)) < len(named):
        reason = Text("Two men stand on one point.")
    elif max(counts) > MEN:
        reason = Text("A side has more than nine men, counting those in hand.")
    elif min(counts) < 3:
        reason = Text("Each side needs at least three men, counting those in hand.")
    else:
        black, white = (sum(POINTS[name] for name in side) for side in sides)
        return Position(black, white, int(found[4]), int(found[5])), found[3] == "b"
    raise Refusal(Text("That position cannot occur. {reason}", reason=reason))


def _names(sets: Iterable[int]) -> list[list[str]]:
    return [[NAMES[point] for point in each(points)] for points in sets]


class Morris(NotatedGame[Move]):
    number = 4
    id = "morris"
    kind = "board"
    name = Text("Nine men’s morris")
    aim = Text("Make rows of three to take your opponent’s men, until only two are left.")
    other_names = ("mill", "merels", "Mühle", "mlýnek")
    player_counts = (2,)
    minutes = 15
    decided_by = "thought"
    standing_label = Text("Men")
    draw_by_agreement = True

    flying = Flag(False, Text("A player with three men may fly to any free point"))
    position = Written(Text("Starting position"), "a1,d1/g7 w 7 8")
    head_start = HeadStart(Text("For each step, your opponent has one man fewer."))

    def set_up(self) -> None:
        start, is_blacks_turn = read_position(self.position) if self.position else (Position(), True)
        self.turns = self.first_ply = int(not is_blacks_turn)
        self.black: Seat = 0 if self.first is None else (self.first + self.turns) % 2
        own, enemy, own_in_hand, enemy_in_hand = start if is_blacks_turn else passed(start)
        own_in_hand -= self.steps_ahead(1 - self.mover)
        enemy_in_hand -= self.steps_ahead(self.mover)
        self.board = Position(own, enemy, own_in_hand, enemy_in_hand)
        self.men_at_first = self.scores()
        if min(own_in_hand, enemy_in_hand) < 0 or min(self.men_at_first) < 3:
            raise Refusal(Text("The head start cannot be given in that position."))
        self.quiet_turns = 0
        self.seen = Counter([(self.board, self.mover)])

    def head_start_in_words(self, seat: Seat) -> Text:
        return Text("the opponent has only {men} men", men=self.men_at_first[1 - seat])

    @property
    def mover(self) -> Seat:
        return (self.black + self.turns) % 2

    def legal_moves(self) -> dict[str, Move]:
        return {move.action: move for move in moves(self.board, self.flying)}

    def make(self, move: Move) -> Iterator[Event]:
        seat = self.mover
        self.board = after(self.board, move)
        self.notation.append(move.action)
        self.turns += 1
        self.quiet_turns = self.quiet_turns + 1 if move.origin and not move.taken else 0
        self.seen[self.board, self.mover] += 1
        told = {"player": seat, "origin": NAMES.get(move.origin), "target": NAMES[move.target]}
        if move.origin:
            yield Event("move", "{player} moves from {origin} to {target}.", **told)
        else:
            yield Event("move", "{player} places a man on {target}.", **told)
        if move.taken:
            mills = _names(mills_at(self.board.enemy, move.target))
            yield Event(
                "mill",
                "A mill! {player} takes the man on {taken}.",
                player=seat,
                taken=NAMES[move.taken],
                mills=mills,
            )

    def outcome(self) -> Outcome | None:
        seat = self.mover
        if men_left(self.board) < 3:
            return Outcome([1 - seat], Text("{player} has only two men left.", player=seat))
        if not moves(self.board, self.flying):
            return Outcome([1 - seat], Text("{player} cannot move.", player=seat))
        if self.seen[self.board, seat] >= 3:
            return REPETITION
        if self.quiet_turns >= QUIET_LIMIT:
            return Outcome([], Text("Fifty moves each have passed without a capture."))
        return None

    def prompt(self) -> Text:
        if self.board.own_in_hand:
            return Text("Place a man on a free point. Three in a row take an enemy man.")
        if flies(self.board, self.flying):
            return Prompt(Text("You have three men, so you may fly to any free point."), "fly")
        return Prompt(Text("Move a man along a line to the next free point."), "slide")

    def by_seat(self, own: int, enemy: int) -> list[int]:
        return [enemy, own] if self.mover else [own, enemy]

    def scores(self) -> list[int]:
        own, enemy, own_in_hand, enemy_in_hand = self.board
        return self.by_seat(own.bit_count() + own_in_hand, enemy.bit_count() + enemy_in_hand)

    def belongings(self, seat: Seat) -> Iterator[Text | str]:
        own, enemy, own_in_hand, enemy_in_hand = self.board
        if men := self.by_seat(own, enemy)[seat]:
            yield ", ".join(NAMES[point] for point in each(men))
        yield Text("In hand: {count}", count=self.by_seat(own_in_hand, enemy_in_hand)[seat])

    def view(self, seat: Seat | None) -> View:
        own, enemy, own_in_hand, enemy_in_hand = self.board
        return {
            "lines": [line.split() for line in _LINES],
            "black": self.black,
            "men": _names(self.by_seat(own, enemy)),
            "in_hand": self.by_seat(own_in_hand, enemy_in_hand),
            "mills": _names(mill for mill in MILLS if mill in (mill & own, mill & enemy)),
            "last_move": self.last_move
            and {part: NAMES.get(point) for part, point in self.last_move._asdict().items()},
            **self.notated_view(),
        }

    def describe(self, action: str) -> Text:
        move = self.offered[action]
        if move.origin:
            step = Text(
                "Move from {origin} to {target}", origin=NAMES[move.origin], target=NAMES[move.target]
            )
        else:
            step = Text("Place a man on {target}", target=NAMES[move.target])
        return Text("{step}, and take {taken}", step=step, taken=NAMES[move.taken]) if move.taken else step

    def spell(self, typed: str) -> str:
        move = _read(typed)
        return move.action if move else super().spell(typed)

    def objection(self, action: str) -> Text:
        move = _read(action)
        if move is None:
            return Text("Write a move as d2, d2-d3 or d2-d3xg7, naming points of the board.")
        own, enemy, in_hand, _ = self.board
        if in_hand and move.origin:
            return Text("Place all your men before you move any.")
        if not in_hand and not move.origin & own:
            return Text("Choose one of your own men to move.")
        if move.target & (own | enemy):
            return Text("That point is taken.")
        if move.origin and not flies(self.board, self.flying) and not move.target & NEIGHBOURS[move.origin]:
            return Text("A man moves only to the next point along a line.")
        if not mills_at(own ^ move.origin | move.target, move.target):
            return Text("That closes no mill, so it takes no man.")
        if move.taken & enemy:
            return Text("A man in a mill is safe while there are others to take.")
        return Text("That closes a mill: choose an enemy man to take.")


def _read(typed: str) -> Move | None:
    found = _NOTATION.fullmatch("".join(typed.lower().split()))
    if not found or any(name and name not in POINTS for name in found.groups()):
        return None
    return Move(*(POINTS.get(name, 0) for name in found.groups()))
