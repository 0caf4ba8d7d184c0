"""Draughts, by the English rules or the Czech ones, with huffing or as giveaway."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from stoher.engine import (
    Counted,
    Event,
    Flag,
    HeadStart,
    OneOf,
    OnlyIf,
    Outcome,
    Prompt,
    Seat,
    Text,
    View,
    Written,
)
from stoher.engine.presets import AS_IN_CZECHIA, CZECH, Preset
from stoher.games.draughts import moves as draughts_rules
from stoher.games.draughts.moves import ALGEBRAIC, HUFF, MEN, NUMBERED, SQUARES, Move, Variant, each
from stoher.parts.notated_game import NotatedGame
from stoher.parts.position_game import PLAY_ON, REPETITION

QUIET_LIMIT = 80  # Forty moves each.


class Draughts(NotatedGame[Move]):
    number = 9
    id = "draughts"
    kind = "board"
    name = Text("Draughts")
    aim = Text("Jump over your opponent’s men to take them, until none can move.")
    other_names = ("checkers", "Dame", "česká dáma")
    player_counts = (2,)
    minutes = 20
    decided_by = "thought"
    standing_label = Text("Men")
    draw_by_agreement = True
    import_only_actions = (PLAY_ON,)

    rules = OneOf(Text("Rules"), {"english": Text("English: kings step"), "czech": Text("Czech: kings fly")})
    giveaway = Flag(False, Text("Giveaway: whoever has no move wins"))
    huffing = Flag(False, Text("A piece that fails to capture can be huffed")).only_if("!giveaway")
    forced_capture = Flag(True, Text("Capturing is compulsory")).only_if("!giveaway !huffing")
    position = Written(Text("Starting position"), "PDN FEN")
    head_start = HeadStart(
        Text(
            "Each step takes one of your opponent’s men off the board. In giveaway it takes one of your own."
        )
    )

    presets = (
        Preset(CZECH, AS_IN_CZECHIA, {"rules": "czech"}, search_terms=["česká dáma"]),
        Preset(
            "giveaway",
            Text("Giveaway"),
            {"rules": "czech", "giveaway": True},
            search_terms=["žravá dáma", "žravka", "giveaway", "losing draughts"],
            title=OnlyIf("giveaway", Text("Giveaway draughts")),
        ),
    )

    def set_up(self) -> None:
        huffing = self.huffing and not self.giveaway
        is_forced = self.giveaway or (self.forced_capture and not huffing)
        self.variant = Variant(self.rules == "czech", is_forced, huffing, self.giveaway)
        self.names = ALGEBRAIC if self.variant.czech else NUMBERED
        usual = draughts_rules.start(self.variant)
        self.board = draughts_rules.read_position(self.position) if self.position else usual
        # Unless a starter is named, seat 0 has the colour that starts an ordinary game.
        starter = int(self.board.white_to_move != usual.white_to_move) if self.first is None else self.first
        self.white: Seat = starter if self.board.white_to_move else 1 - starter
        self.men_ahead = [self.give_head_start(seat) for seat in self.seats]
        self.opening_board = self.board
        # After a FEN, pydraughts reads only moves that are paired as in chess. Every list follows our PDN.
        self.first_ply = int(self.board != usual and not self.board.white_to_move)
        self.quiet_turns = 0
        self.has_just_huffed = False
        if self.giveaway:
            self.standing_label = Text("Men given away")
        self.seen = Counter([self.board])

    def give_head_start(self, seat: Seat) -> int:
        """Returns how many men went off. A set position may have too few."""
        before, loser = sum(self.scores()), seat if self.giveaway else 1 - seat
        self.board = draughts_rules.without_men(self.board, loser == self.white, self.steps_ahead(seat))
        return before - sum(self.scores())

    def head_start_in_words(self, seat: Seat) -> Text:
        if self.giveaway:
            return Counted("{n} man fewer to get rid of", "{n} men fewer to get rid of", self.men_ahead[seat])
        return Counted(
            "the opponent has {n} man fewer", "the opponent has {n} men fewer", self.men_ahead[seat]
        )

    @property
    def mover(self) -> Seat:
        return self.white if self.board.white_to_move else 1 - self.white

    def named(self, squares: Iterable[int]) -> list[str]:
        return [self.names[square] for square in squares]

    def written(self, move: Move) -> str:
        return move.written(self.names)

    def legal_moves(self) -> dict[str, Move]:
        return {self.written(move): move for move in draughts_rules.moves(self.board, self.variant)}

    def is_king(self, square: int) -> bool:
        return bool(self.board.kings >> square & 1)

    @property
    def ply(self) -> int:
        return super().ply - self.has_just_huffed

    def write_down(self, move: Move) -> None:
        """A huff and the move that follows it are one ply: (x14) 22-18."""
        written = f"(x{self.names[move.path[0]]})" if move.is_huff else self.written(move)
        if self.has_just_huffed:
            self.notation[-1] += f" {written}"
        else:
            self.notation.append(written)
        self.has_just_huffed = move.is_huff

    def make(self, move: Move) -> Iterator[Event]:
        seat, was_king = self.mover, self.is_king(move.path[0])
        self.board = draughts_rules.after(self.board, move)
        self.quiet_turns = self.quiet_turns + 1 if was_king and not move.taken else 0
        self.seen[self.board] += 1
        self.write_down(move)
        path = self.named(move.path)
        if move.is_huff:
            yield Event(
                "remove",
                "{player} huffs the piece on {square}, which did not capture.",
                player=seat,
                square=path[0],
            )
            return
        values = {
            "player": seat,
            "path": path,
            "taken": self.named(move.taken),
            "captures": bool(move.taken),
            "origin": path[0],
            "target": path[-1],
        }
        if move.taken:
            men = Counted("{n} piece", "{n} pieces", len(move.taken))
            if path[0] == path[-1]:
                yield Event(
                    "move", "{player} jumps round and back to {origin}, and takes {men}.", men=men, **values
                )
            else:
                yield Event(
                    "move", "{player} jumps from {origin} to {target}, and takes {men}.", men=men, **values
                )
        else:
            yield Event("move", "{player} moves from {origin} to {target}.", **values)
        if self.is_king(move.path[-1]) and not was_king:
            yield Event("promotion", "The man is crowned, and is now a king.")

    def outcome(self) -> Outcome | None:
        stuck = self.mover if self.board.enemy else 1 - self.mover
        winner = stuck if self.giveaway else 1 - stuck
        if not (self.board.own and self.board.enemy):
            return Outcome([winner], Text("{player} has no pieces left.", player=stuck))
        if not self.offered:
            return Outcome([winner], Text("{player} cannot move.", player=stuck))
        if self.seen[self.board] >= 3:
            return REPETITION
        if self.quiet_turns >= QUIET_LIMIT:
            return Outcome([], Text("Forty moves each have passed with no capture and no man moved."))
        return None

    @property
    def must_capture(self) -> bool:
        return self.variant.forced_capture and any(move.taken for move in self.offered.values())

    def prompt(self) -> Text:
        if self.must_capture:
            return Prompt(Text("You must capture."), "capture")
        if self.board.huffable:
            return Prompt(Text("A capture was overlooked! You may huff a marked piece, and then move."), HUFF)
        return Text("Choose a piece, and then where it goes.")

    def scores(self) -> list[int]:
        counts = [self.board.own.bit_count(), self.board.enemy.bit_count()]
        return counts[::-1] if self.mover else counts

    def standing(self) -> list[int]:
        return [MEN - count for count in self.scores()] if self.giveaway else self.scores()

    def reminder(self) -> Text:
        """The one rule that players most need to be reminded of."""
        if self.giveaway:
            return Text("Giveaway: get rid of your pieces")
        if self.huffing:
            return Text("Capture, or be huffed")
        return Text("Capturing is compulsory") if self.forced_capture else Text("Capturing is not compulsory")

    def view(self, seat: Seat | None) -> View:
        sides = {self.mover: self.board.own, 1 - self.mover: self.board.enemy}
        return {
            "rules": Text("Czech rules: kings fly")
            if self.variant.czech
            else Text("English rules: kings step"),
            "forced_capture": self.variant.forced_capture,
            "giveaway": self.giveaway,
            "reminder": self.reminder(),
            "removals": {self.names[at]: f"{HUFF} {self.names[at]}" for at in each(self.board.huffable)},
            "white": self.white,
            "squares": {name: ALGEBRAIC[square] for square, name in self.names.items()},
            "pieces": {
                self.names[square]: {"seat": owner, "kind": "king", "name": Text("crowned piece")}
                if self.is_king(square)
                else {"seat": owner, "kind": "man", "name": Text("man")}
                for owner, squares in sides.items()
                for square in each(squares)
            },
            "moves": [],
            "last_move": self.named(self.last_move.path) if self.last_move else [],
            **self.notated_view(),
        }

    def view_for_the_mover(self) -> View:
        return {
            "moves": [
                {"action": action, "path": self.named(move.path), "taken": self.named(move.taken)}
                for action, move in self.offered.items()
                if not move.is_huff
            ]
        }

    def describe(self, action: str) -> Text:
        move = self.offered[action]
        if move.is_huff:
            return Text("Huff the piece on {square}", square=self.names[move.path[0]])
        origin, *_, target = self.named(move.path)
        step = Text("Move from {origin} to {target}", origin=origin, target=target)
        return (
            Text("{step}, and take {taken}", step=step, taken=self.named(move.taken)) if move.taken else step
        )

    def spell(self, typed: str) -> str:
        """A capture may be typed as only its first and last squares, if all such routes take the same men."""
        verb, _, square = super().spell(typed).partition(" ")
        if verb == HUFF and square in SQUARES:
            return f"{HUFF} {self.names[SQUARES[square]]}"
        path = _path(typed)
        exact = [move for move in self.offered.values() if move.path == path and not move.is_huff]
        fitting = exact or self.with_ends(path)
        return (
            self.written(fitting[0])
            if len({frozenset(move.taken) for move in fitting}) == 1
            else super().spell(typed)
        )

    def with_ends(self, path: tuple[int, ...]) -> list[Move]:
        played = (move for move in self.offered.values() if not move.is_huff)
        return [move for move in played if (move.path[0], move.path[-1]) == path]

    def objection(self, action: str) -> Text:
        if action.startswith(HUFF):
            return self.why_no_huff()
        path = _path(action)
        if len(path) < 2:
            return Text(
                "Write a move as its dark squares, for example {example}.", example=next(iter(self.offered))
            )
        if not self.board.own >> path[0] & 1:
            return Text("Choose one of your own pieces to move.")
        if routes := self.with_ends(path):
            return Text(
                "More than one way leads there. Say which: {routes}.",
                routes=", ".join(map(self.written, routes)),
            )
        if any(move.taken and move.path[: len(path)] == path for move in self.offered.values()):
            return Text("You must go on jumping while you can.")
        jumped = [move for move in self.offered.values() if move.taken and move.path[0] == path[0]]
        if self.variant.czech and any(
            draughts_rules.lies_behind(path[0], move.taken[0], path[1]) for move in jumped
        ):
            return Text("A king must land on a square from which it can jump on.")
        if self.must_capture:
            passed_over = any(
                move.path[0] == path[0] for move in draughts_rules.captures(self.board, self.variant)
            )
            if passed_over and not any(move.path[0] == path[0] for move in self.offered.values()):
                return Text("A king can capture, and that comes before a man’s capture.")
            return Text("You must capture.")
        if (self.board.own | self.board.enemy) >> path[-1] & 1:
            return Text("That square is taken.")
        if not self.is_king(path[0]):
            return Text("A man moves one square diagonally, and only forwards.")
        if self.variant.czech:
            return Text("A king moves along a diagonal, over free squares.")
        return Text("By the English rules, a king moves only one square diagonally.")

    def why_no_huff(self) -> Text:
        if not self.variant.huffing:
            return Text("This game is played without huffing.")
        if not self.board.huffable:
            return Text("A piece can be huffed only at once after it fails to capture.")
        squares = ", ".join(self.named(each(self.board.huffable)))
        return Text("You can huff only a piece that could have captured: {squares}.", squares=squares)


def _path(typed: str) -> tuple[int, ...]:
    names = re.split(r"[-x:\s]+|(?<=\d)(?=[a-h])", typed.strip().lower())
    return tuple(SQUARES[name] for name in names) if set(names) <= SQUARES.keys() else ()
