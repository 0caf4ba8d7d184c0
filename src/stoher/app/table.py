"""One table: a match, its seating, and the log that the store keeps of it.

The match's own log shrinks on an undo. The table's never does: there, an undo is one more entry.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from stoher import ai
from stoher.app import clocks, tokens
from stoher.app.caller import Client
from stoher.app.names import unique_names
from stoher.app.seating import HUMAN, OPEN, Seating, checked_player
from stoher.engine import Dice, Game, Match, Refusal, Seat, Step, Text
from stoher.engine.dice import checked_faces
from stoher.engine.names import checked_names
from stoher.engine.taken_back import TakenBack
from stoher.engine.time_control import TimeControl
from stoher.opponents import Question
from stoher.registry import description_of, find_game

UNDO = "undo"


@dataclass(frozen=True)
class SetUp:
    """What never changes at a table."""

    id: str
    game: str
    revision: int
    options: Mapping[str, object]
    real_dice: bool
    clock: TimeControl | None = None
    seed: int | None = None  # Makes the dice and the computer's choices repeat.


class Table:
    """Each method that changes the match returns the entry to be stored."""

    def __init__(self, set_up: SetUp, seating: Seating, entries: Sequence[Step] = ()) -> None:
        rules = find_game(set_up.game)
        upgrade = rules.upgrade_from(set_up.revision)
        entries = [entry._replace(action=upgrade.action(entry.action)) for entry in entries]
        past = _resolve_undos(entries, seating.newcomer_at)
        dice = Dice.fair(set_up.seed)
        if set_up.seed is not None:
            dice.draw(past.faces_drawn)  # Or the same throws would come again.
        self.id = set_up.id
        self.set_up = set_up
        self.seating = seating
        self.entries = entries
        self.match = Match(rules, len(seating.seats), upgrade.options(set_up.options), seating.names, dice)
        self.match.taken_back, self.match.time_control = past.taken_back, set_up.clock
        # For the start, and each step that was not undone: the seq that made it, and how the players stood.
        self.history = [(0, tuple(self.match.game.standing()))]
        self.tally: Counter[int] = Counter()  # How often each face has been thrown.
        # The computer's moves use the thinking time of whoever last played.
        self.billed_client: Client = "unknown"
        self.last_request = 0.0  # When a caller last asked about it.
        for seq, step in past.steps:
            self.match.replay(step)
            self._add_to_history(seq, step)

    @property
    def seq(self) -> int:
        return len(self.entries)

    @property
    def version(self) -> tuple[int, int]:
        """Differs after any change."""
        return self.seq, self.seating.version

    @property
    def id_in_household(self) -> str:
        return self.seating.original_at(self.seq) or self.id

    @property
    def computer_to_move(self) -> str | None:
        """The computer player whose turn it is."""
        seat = self.match.to_move
        if seat is None or (player := self.seating.seats[seat]) == OPEN:
            return None
        if player != HUMAN:
            return player
        return ai.STAND_IN if seat in self.match.resigned or seat in self.seating.away else None

    @property
    def only_computers_are_left(self) -> bool:
        """Whether the game can go on to its end with no person's move."""
        automatic = {*self.seating.computers, *self.seating.away, *self.match.resigned}
        return automatic.issuperset(self.match.game.still_in())

    @property
    def times(self) -> clocks.Times | None:
        return self.set_up.clock and clocks.times_in(self.match, self.set_up.clock)

    @property
    def clock_is_running(self) -> bool:
        if self.match.outcome or not (times := self.times):
            return False
        return times.have_started and not self.seating.stops_the_clocks

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether a host has to act here even if nobody asks: to play for the computer, or to keep time."""
        return bool(self.computer_to_move) or self.clock_is_running

    def time_used(self, now: float) -> float:
        """By the seat to move, since the last step."""
        running_until = now if self.clock_is_running else None
        return clocks.used_since_the_last_move(self.entries, self.seating.interruption, running_until)

    def question_for(self, opponent: str, seconds: float = math.inf) -> Question:
        seed = self.set_up.seed
        random = Random(None if seed is None else f"{seed} {len(self.match.log)}")
        return Question(self.match, opponent, random, seconds)

    def next_table(self) -> "Table":
        """For a rematch."""
        set_up = replace(
            self.set_up,
            id=tokens.new_table_id(),
            revision=self.match.rules.revision,
            options=self.match.options,
            seed=None if self.set_up.seed is None else self.set_up.seed + 1,
        )
        return Table(set_up, self.seating.for_a_rematch())

    def log_marking_stand_ins(self) -> list[Step]:
        """The match's log, with the computer's moves marked only where it played for a person."""
        computers = self.seating.computers
        return [
            step._replace(by_computer=False) if step.seat in computers else step for step in self.match.log
        ]

    def play(self, action: str, typed_dice: Sequence[object] | None = None) -> Step:
        """At a table with real dice, people must give their faces. The computer always throws its own."""
        if self.computer_to_move:
            self.match.play(action)
            self.match.credit_the_computer()
        elif self.set_up.real_dice:
            self.match.play(action, checked_faces(typed_dice or ()))
        elif typed_dice is None:
            self.match.play(action)
        else:
            raise Refusal(Text("This table does not play with real dice."))
        return self._log_last_step()

    def resign(self, seat: Seat) -> Step:
        self.match.resign(seat)
        return self._log_last_step()

    def run_out_of_time(self) -> Step:
        self.match.run_out_of_time()
        return self._log_last_step()

    def note_time(self, clock: float | None, at: float) -> Step:
        """On the last entry, before it is stored."""
        if not steps_undone_by(self.entries[-1]):
            self.match.note_time(clock, at)
        self.entries[-1] = self.entries[-1]._replace(clock=clock, at=at)
        return self.entries[-1]

    def concede(self, seat: Seat, size: str) -> Step:
        self.match.concede(seat, size)
        return self._log_last_step()

    def agree_draw(self) -> Step:
        self.match.agree_draw()
        return self._log_last_step()

    def undo(self, steps: int) -> Step:
        undone = self.match.log[-steps:]
        self.match.undo(steps)
        self.tally.subtract(face for step in undone for face in step.dice)
        del self.history[-steps:]
        self.entries.append(Step(None, f"{UNDO} {steps}"))
        return self.entries[-1]

    def change_seating(self, seating: Seating, now: float) -> None:
        """Make this the next version of the seating, which is then to be stored."""
        if seating.has_newcomers_since(self.seating):
            seating = replace(seating, newcomer_at=self.seq)
        if self.match.log and not self.match.outcome and seating.has_other_players_than(self.seating):
            seating = seating.with_mark("changed-seats")
        if self.set_up.clock:
            seating = self._with_clocks_following(seating, now)
        self.load_seating(replace(seating, version=seating.version + 1))

    def load_seating(self, seating: Seating) -> None:
        """Catch up with a seating that is already stored."""
        if seating.newcomer_at != self.seating.newcomer_at:
            self.match.taken_back = TakenBack()
        self.match.names = checked_names(seating.names, self.match.players)
        self.seating = seating

    def load_step(self, step: Step) -> None:
        """Catch up with an entry that is already stored, and is not an undo."""
        self.match.replay(step)
        self._log_last_step()

    def _with_clocks_following(self, seating: Seating, now: float) -> Seating:
        """The time that the computer's turn has taken is not charged to a person who takes its seat."""
        seating, before = replace(seating, paused=seating.paused and not seating.shared), self.seating
        if seating.stops_the_clocks == before.stops_the_clocks and not self.computer_to_move:
            return seating
        used = 0 if self.computer_to_move else self.time_used(now)
        return replace(seating, interruption=clocks.Interruption(self.seq, used, now))

    def _log_last_step(self) -> Step:
        step = self.match.log[-1]
        self.entries.append(step)
        self._add_to_history(self.seq, step)
        return step

    def _add_to_history(self, seq: int, step: Step) -> None:
        self.history.append((seq, tuple(self.match.game.standing())))
        for face in step.dice:
            self.tally[face] += 1


def new_table(
    host: tokens.TokenHash,
    rules: type[Game],
    seats: Sequence[str] | None = None,
    *,
    options: Mapping[str, object] | None = None,
    names: Sequence[str | None] | None = None,
    real_dice: bool = False,
    hints: bool = True,
    unaided: Sequence[Seat] = (),
    seed: int | None = None,
    log: Sequence[Step] = (),
    clock: TimeControl | None = None,
) -> Table:
    """A game that has a `log` already begins with its clocks paused."""
    seats = [HUMAN] * rules.usual_players() if seats is None else seats
    checked = Match(rules, len(seats), options or {}, names)
    players = [checked_player(player, rules) for player in seats]
    if real_dice and not rules.has_dice:
        raise Refusal(Text("{game} is played without dice.", game=rules.name))
    if real_dice and description_of(rules).is_daily:
        raise Refusal(Text("The dice of this game are fixed, and cannot be given."))
    set_up = SetUp(tokens.new_table_id(), rules.id, rules.revision, checked.options, real_dice, clock, seed)
    unaided = sorted(set(map(checked.checked_seat, unaided)))
    paused = bool(clock and log) and OPEN not in players
    seating = Seating(host, players, unique_names(checked.names), hints, unaided=unaided, paused=paused)
    return Table(set_up, seating, log)


def steps_undone_by(entry: Step) -> int:
    """0 for an entry that is not an undo."""
    verb, _, steps = entry.action.partition(" ")
    return int(steps) if verb == UNDO and entry.seat is None else 0


class _Past(NamedTuple):
    steps: list[tuple[int, Step]]  # Those that were not undone, each with its seq.
    taken_back: TakenBack
    faces_drawn: int  # From the dice, as opposed to typed in or thrown again after an undo.


def _resolve_undos(entries: Sequence[Step], newcomer_at: int) -> _Past:
    """Each undo plays the whole game again, so replaying the undos themselves would take quadratic time."""
    seqs: list[int] = []
    log: list[Step] = []
    taken_back, faces_drawn = TakenBack(), 0
    for seq, entry in enumerate(entries, start=1):
        if steps := steps_undone_by(entry):
            if steps > len(log):
                raise ValueError(f"Entry {seq} takes back more than was played.")
            if seq > newcomer_at:
                taken_back.keep(log, steps)
            del seqs[-steps:], log[-steps:]
            continue
        if entry.seat is not None and not (entry.typed or taken_back.faces(log, entry.seat, entry.action)):
            faces_drawn += len(entry.dice)
        seqs.append(seq)
        log.append(entry)
    return _Past(list(zip(seqs, log, strict=True)), taken_back, faces_drawn)
