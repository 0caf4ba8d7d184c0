"""One table: a match, its seating, and the log that the store keeps of it.

The match's own log shrinks on an undo. The table's never does: there, an undo is one more entry.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from stoher import ai
from stoher.app import tokens
from stoher.app.caller import Client
from stoher.app.names import unique_names
from stoher.app.seating import HUMAN, OPEN, Seating, checked_player
from stoher.engine import Dice, Game, Match, Refusal, Seat, Step, Text
from stoher.engine.dice import checked_faces
from stoher.engine.names import checked_names
from stoher.engine.taken_back import TakenBack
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
        self.match.taken_back = past.taken_back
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

    def question_for(self, opponent: str) -> Question:
        seed = self.set_up.seed
        random = Random(None if seed is None else f"{seed} {len(self.match.log)}")
        return Question(self.match, opponent, random)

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

    def change_seating(self, seating: Seating) -> None:
        """Make this the next version of the seating, which is then to be stored."""
        if seating.has_newcomers_since(self.seating):
            seating = replace(seating, newcomer_at=self.seq)
        if self.match.log and not self.match.outcome and seating.has_other_players_than(self.seating):
            seating = seating.with_mark("changed-seats")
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
) -> Table:
    seats = [HUMAN] * rules.usual_players() if seats is None else seats
    checked = Match(rules, len(seats), options or {}, names)
    players = [checked_player(player, rules) for player in seats]
    if real_dice and not rules.has_dice:
        raise Refusal(Text("{game} is played without dice.", game=rules.name))
    if real_dice and description_of(rules).is_daily:
        raise Refusal(Text("The dice of this game are fixed, and cannot be given."))
    set_up = SetUp(tokens.new_table_id(), rules.id, rules.revision, checked.options, real_dice, seed)
    unaided = sorted(set(map(checked.checked_seat, unaided)))
    return Table(set_up, Seating(host, players, unique_names(checked.names), hints, unaided=unaided), log)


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
