"""One table: a match, who sits at it, and the log that the store keeps of it.

The match's own log shrinks on an undo. The table's never does: there, an undo is one more entry.
"""

import hashlib
import secrets
from collections.abc import Iterable, Mapping, Sequence

from stoher import bots
from stoher.engine import IllegalAction, Match, Refusal, Seat, Step, Text, quoted
from stoher.engine.dice import checked_faces
from stoher.engine.record import check_revision
from stoher.games import find_game
from stoher.server.errors import NoToken, NotYourSeat, Stale
from stoher.server.store import SetUp

HUMAN = "human"
UNDO = "undo"


def new_set_up(
    game: object,
    seats: Sequence[str] | None,
    options: Mapping[str, object],
    names: Sequence[str | None] | None,
    real_dice: bool,
) -> tuple[SetUp, str]:
    """A checked set-up, and the token that acts for its people."""
    rules = find_game(game)
    seats = [HUMAN] * rules.usual_players() if seats is None else seats
    match = Match(rules, len(seats), options, names)
    for seat in seats:
        if seat not in (HUMAN, *bots.LEVELS):
            kinds = ", ".join([HUMAN, *bots.LEVELS])
            raise Refusal(
                Text("A seat cannot be {value}. It is one of: {kinds}.", value=quoted(seat), kinds=kinds)
            )
    if real_dice and not rules.has_dice:
        raise Refusal(Text("{game} is played without dice.", game=rules.name))
    token = secrets.token_urlsafe(24)
    return SetUp(
        secrets.token_hex(12),
        _hashed(token),
        rules.id,
        rules.revision,
        match.options,
        seats,
        match.names,
        real_dice,
    ), token


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Table:
    """Each method that changes the match returns the entry to be stored."""

    def __init__(self, set_up: SetUp, entries: Iterable[Step] = ()) -> None:
        rules = find_game(set_up.game)
        check_revision(rules, set_up.revision)
        self.set_up = set_up
        self.match = Match(rules, len(set_up.seats), set_up.options, set_up.names)
        self.people = [seat for seat, player in enumerate(set_up.seats) if player == HUMAN]
        self.entries: list[Step] = []
        # For the start, and each step that still stands: the seq that made it, and how the players stood.
        self.history = [(0, tuple(self.match.game.standing()))]
        for entry in entries:
            self.replay(entry)

    @property
    def seq(self) -> int:
        return len(self.entries)

    @property
    def computer_to_move(self) -> bots.Level | None:
        seat = self.match.to_move
        if seat is None:
            return None
        if seat not in self.people:
            return bots.checked_level(self.set_up.seats[seat])
        return bots.STAND_IN if seat in self.match.resigned else None

    @property
    def steps_to_undo(self) -> int:
        """An undo goes back past the computer's replies, to a person's last action."""
        return self.match.steps_since_last_by(self.people)

    def seats_of(self, token: str | None) -> list[Seat]:
        return self.people if self._knows(token) else []

    def admit(self, token: str | None, seq: int | None = None) -> None:
        if not token:
            raise NoToken(Text("Only the players may do that. Send the table’s token."))
        if not self._knows(token):
            raise NotYourSeat(Text("That token does not belong to this table."))
        if seq is not None and seq != self.seq:
            raise Stale(Text("The game has moved on since then."))

    def require_a_person_to_move(self) -> None:
        if self.computer_to_move:
            raise NotYourSeat(Text("It is the computer’s turn."))

    def play(self, action: str, typed_dice: Sequence[object] | None = None) -> Step:
        """At a table with real dice, people must give their faces. The computer always throws its own."""
        if self.set_up.real_dice and not self.computer_to_move:
            self.match.play(action, checked_faces(typed_dice or ()))
        elif typed_dice is None:
            self.match.play(action)
        else:
            raise Refusal(Text("This table does not play with real dice."))
        return self._enter(self.match.log[-1])

    def undo(self) -> Step:
        steps = self.steps_to_undo
        self.match.undo(steps)
        return self._enter(Step(None, f"{UNDO} {steps}"))

    def resign(self, seat: Seat) -> Step:
        if self.match.checked_seat(seat) not in self.people:
            raise NotYourSeat(Text("That seat is the computer’s."))
        self.match.resign(seat)
        return self._enter(self.match.log[-1])

    def offer_draw(self) -> Step:
        game = self.match.game
        computers = [seat for seat in game.seats if seat not in self.people]
        if (
            game.draw_by_agreement
            and self.match.choice
            and not all(bots.accepts_draw(game, seat) for seat in computers)
        ):
            raise IllegalAction(Text("The computer is ahead, and wants to play on."))
        self.match.agree_draw()
        return self._enter(self.match.log[-1])

    def replay(self, entry: Step) -> None:
        if steps := undone_by(entry):
            self.match.undo(steps)
        else:
            self.match.replay(entry)
        self._enter(entry)

    def _enter(self, entry: Step) -> Step:
        self.entries.append(entry)
        if undone_by(entry):
            del self.history[len(self.match.log) + 1 :]
        else:
            self.history.append((self.seq, tuple(self.match.game.standing())))
        return entry

    def _knows(self, token: str | None) -> bool:
        return token is not None and secrets.compare_digest(_hashed(token), self.set_up.token_hash)


def undone_by(entry: Step) -> int:
    verb, _, steps = entry.action.partition(" ")
    return int(steps) if verb == UNDO else 0
