"""The match runs a game's script, supplies its dice and keeps its log.

A generator cannot be copied or rewound. So undo, copy, load and a server's restart all work in the same
way: they start a new game and replay the log.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any

from stoher.engine.dice import Dice
from stoher.engine.errors import IllegalAction, OutOfDice, Refusal, not_among, quoted
from stoher.engine.game import Game
from stoher.engine.names import checked_names
from stoher.engine.notes import NO_NOTES, Notes
from stoher.engine.options import Written
from stoher.engine.script import Choice, Concession, Event, Faces, Outcome, Seat, Throw
from stoher.engine.step import Step
from stoher.engine.taken_back import TakenBack
from stoher.engine.text import Text
from stoher.engine.time_control import TimeControl

RESIGN = "resign"
DRAW = "draw"
TIMEOUT = "timeout"  # The step's seat ran out of time,
TIMEOUT_DRAW = "timeout-draw"  # and here nobody else could have won.
AWARD = "award"  # A file's result gives the game to the step's seat, or with no seat to nobody.
# The steps that end a game which the rules have not ended.
DECLARED_ENDINGS = (RESIGN, DRAW, TIMEOUT, TIMEOUT_DRAW, AWARD)
_MOST_ACTIONS_NAMED = 8


class Match:
    """One game being played. A call that raises a `Refusal` leaves the match unchanged."""

    def __init__(
        self,
        rules: type[Game],
        players: int,
        options: Mapping[str, object],
        names: Sequence[str | None] | None = None,
        dice: Dice | None = None,
        notes: Notes = NO_NOTES,
        time_control: TimeControl | None = None,
    ) -> None:
        self.rules = rules
        self.players = rules.checked_players(players, options)
        self.options = rules.checked_options(options, players)
        self.names = checked_names(names, players)
        self.notes = notes
        self.time_control = time_control
        self._dice = dice or Dice.fair()
        self.taken_back = TakenBack()
        try:
            self._start_over([])
        except Refusal as refusal:  # A written option, such as a position, is read only now.
            for name, option in rules.options().items():
                if isinstance(option, Written) and self.options[name]:
                    raise option.refusal(refusal.reason) from None
            raise

    @classmethod
    def from_log(
        cls, rules: type[Game], players: int, options: Mapping[str, object], log: Iterable[Step]
    ) -> "Match":
        """The match after these steps. It has no names, and goes on with fresh dice."""
        match = cls(rules, players, options)
        for step in log:
            match.replay(step)
        return match

    @property
    def to_move(self) -> Seat | None:
        return self.choice.seat if self.choice else None

    def open_choice(self) -> Choice:
        if self.choice is None:
            raise IllegalAction(Text("The game is over."))
        return self.choice

    def checked_seat(self, seat: object) -> Seat:
        if type(seat) is not int or seat not in self.game.seats:
            raise Refusal(
                Text(
                    "There is no seat {value}: seats go from 0 to {last}.",
                    value=quoted(seat),
                    last=self.players - 1,
                )
            )
        return seat

    def checked_action(self, typed: object) -> str:
        """A legal action in its standard spelling."""
        choice = self.open_choice()
        if not isinstance(typed, str):
            raise IllegalAction(Text("An action is text, not {value}.", value=quoted(typed)))
        action = typed if typed in choice.actions else self.game.spell(typed)
        if action in choice.actions:
            return action
        named, more = choice.actions[:_MOST_ACTIONS_NAMED], len(choice.actions) > _MOST_ACTIONS_NAMED
        raise IllegalAction(self.game.objection(action) or not_among(named, typed, there_are_more=more))

    def play(self, action: str, typed_dice: Faces | None = None) -> None:
        """With `typed_dice`, the action throws exactly those faces."""
        choice = self.choice or self.open_choice()
        if typed_dice is not None:
            self._replay(Step(choice.seat, self.checked_action(action), typed_dice, typed=bool(typed_dice)))
            return
        action = action if action in choice.actions else self.checked_action(action)
        again = self.taken_back.faces(self.log, choice.seat, action)
        self._perform(choice.seat, action, Dice(None, again) if again else self._dice)

    def credit_the_computer(self) -> None:
        """Mark the last step as chosen by the computer."""
        self.log[-1] = self.log[-1]._replace(by_computer=True)

    def dice_needed(self, action: str) -> int:
        """How many dice an action would throw."""
        try:
            self.copy().play(action, typed_dice=())
        except OutOfDice as lacking:
            return lacking.needed
        return 0

    def resign(self, seat: Seat) -> None:
        """Give up. If two sides remain, somebody plays on for this seat, but it cannot win."""
        if self.players == 1:
            self._put_out(seat, Event(RESIGN, "The game ends unfinished.", player=seat))
        else:
            self._put_out(seat, Event(RESIGN, "{player} resigns.", player=seat))

    def run_out_of_time(self) -> None:
        """For the seat to move. It is like resigning, but a draw if nobody else could still win."""
        seat = self.open_choice().seat
        is_lost = any(self.game.could_win(other) for other in self.game.seats if other != seat)
        self._replay(Step(seat, TIMEOUT if is_lost else TIMEOUT_DRAW))

    def note_time(self, clock: float | None, at: float | None) -> None:
        """On the last step."""
        self.log[-1] = self.log[-1]._replace(clock=clock, at=at)

    def checked_concession(self, size: object) -> Concession:
        self.open_choice()
        if not (concessions := self.game.concessions()):
            raise IllegalAction(Text("This is no match of several games. You can resign instead."))
        if not isinstance(size, str) or size not in concessions:
            raise IllegalAction(not_among(concessions, size))
        return concessions[size]

    def concede(self, seat: Seat, size: str) -> None:
        """Give up the present game of a match, which then goes on."""
        self._play_import_only(self.checked_seat(seat), self.checked_concession(size).action)

    def agree_draw(self) -> None:
        self.open_choice()
        if not self.rules.draw_by_agreement:
            raise IllegalAction(Text("This game cannot be drawn by agreement."))
        self.log.append(Step(None, DRAW))
        self.events.append([Event(DRAW, "The players agree to a draw.")])
        self._finish(Outcome([], Text("The players agree to a draw.")))

    def undo(self, steps: int = 1) -> None:
        if not 0 < steps <= len(self.log):
            raise IllegalAction(Text("There is nothing to take back."))
        if self._dice.are_given:
            self._dice.put_back([face for step in self.log[-steps:] if not step.typed for face in step.dice])
        else:
            self.taken_back.keep(self.log, steps)
        self._start_over(self.log[:-steps])

    def steps_since_last_by(self, seats: Container[Seat | None]) -> int:
        """How many steps to undo to take back the last action of these seats; 0 if they have made none.

        Moves that were made for a seat after it resigned are not its own, and are passed over.
        """
        resigned = set(self.resigned)
        for steps, step in enumerate(reversed(self.log), start=1):
            if step.action in (DRAW, AWARD) or (
                step.seat in seats and (step.action in (RESIGN, TIMEOUT) or step.seat not in resigned)
            ):
                return steps
            if step.action in (RESIGN, TIMEOUT) and step.seat is not None:
                resigned.discard(step.seat)
        return 0

    def replay(self, step: Step) -> None:
        """Apply a step from another log, with the faces that it threw there."""
        self._replay(step)
        if not step.typed:
            self._dice.discard(len(step.dice))

    def copy(self, dice: Dice | None = None) -> "Match":
        """With `dice` of its own, the copy knows nothing of this match's coming throws."""
        twin = Match(*self._set_up(dice or self._dice.copy()))
        twin.__setstate__((self.log, TakenBack() if dice else self.taken_back))
        return twin

    def snapshot(self) -> "Match":
        """For another thread to read or to `copy`. It is quick to make, but cannot be played on."""
        frozen = object.__new__(Match)
        vars(frozen).update(vars(self), _script=None, _dice=Dice(None), taken_back=TakenBack())
        frozen.game, frozen.resigned = deepcopy(self.game), set(self.resigned)
        frozen.log, frozen.events = list(self.log), list(self.events)
        return frozen

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Match, self._set_up(self._dice), (self.log, self.taken_back)

    def __setstate__(self, state: tuple[Iterable[Step], TakenBack]) -> None:
        log, taken_back = state
        self.taken_back = taken_back.copy()
        self._start_over(log)

    def _set_up(self, dice: Dice) -> tuple[Any, ...]:
        return self.rules, self.players, self.options, self.names, dice, self.notes, self.time_control

    def _start_over(self, log: Iterable[Step]) -> None:
        self.game = self.rules(self.players, self.options)
        self.log: list[Step] = []
        # What happened before the first step, and then at each step.
        self.events: list[list[Event]] = []
        self.resigned: set[Seat] = set()
        self.choice: Choice | None = None
        self.outcome: Outcome | None = None
        self._script = self.game.play()
        self._run(None, Dice(None).draw, [])
        if self.options.get("head_start"):
            self.events[0][:0] = self.game.head_starts_told()
        for step in log:
            self._replay(step)

    def _replay(self, step: Step) -> None:
        if step.action == RESIGN:
            self.resign(self.checked_seat(step.seat))
        elif step.action == DRAW:
            self.agree_draw()
        elif step.action == TIMEOUT:
            seat = self.checked_seat(step.seat)
            self._put_out(seat, Event(TIMEOUT, "{player} runs out of time.", player=seat))
            if self.outcome:  # Nobody has to play on for the seat, and it did not give up.
                self.resigned.remove(seat)
        elif step.action in (TIMEOUT_DRAW, AWARD):
            self._declare(step.seat, step.action)
        elif step.action.partition(" ")[0] in self.rules.import_only_actions:
            self._play_import_only(step.seat, step.action)
        else:
            choice = self.open_choice()
            if step.seat != choice.seat:
                raise IllegalAction(Text("It is the turn of seat {seat}.", seat=choice.seat))
            self._perform(choice.seat, self.checked_action(step.action), Dice(None, step.dice), step.typed)
        if (thrown := self.log[-1].dice) != step.dice:
            self._start_over(self.log[:-1])
            if len(thrown) >= len(step.dice):
                raise IllegalAction(Text("The dice of this game are fixed, and cannot be given."))
            raise IllegalAction(
                Text(
                    "Too many dice: the throw needs {needed}, not {given}.",
                    needed=len(thrown),
                    given=len(step.dice),
                )
            )
        if step.by_computer:
            self.credit_the_computer()
        if step.clock is not None or step.at is not None:
            self.note_time(step.clock, step.at)

    def _put_out(self, seat: Seat, event: Event) -> None:
        self.open_choice()
        if self.checked_seat(seat) in self.resigned:
            raise IllegalAction(Text("That player has already resigned."))
        if seat in self.game.placed_seats():
            raise IllegalAction(Text("That player has already finished."))
        self.resigned.add(seat)
        self.log.append(Step(seat, event.kind))
        self.events.append([event])
        remaining = self._remaining(self.game.still_in())
        if sum(any(each in remaining for each in side) for side in self.game.partnerships()) < 2:
            placed = self._remaining(self.game.placed_seats())
            winners = self.game.leaders(placed) if placed else remaining
            self._finish(Outcome(winners, Text(event.key, **event.values)))

    def _declare(self, seat: Seat | None, action: str) -> None:
        self.open_choice()
        winners: list[Seat] = []
        if action == TIMEOUT_DRAW:
            event = Event(
                TIMEOUT,
                "{player} runs out of time, but the other side has too few pieces to win.",
                player=self.checked_seat(seat),
            )
        elif seat is None:
            event = Event(AWARD, "By the recorded result, nobody wins.")
        else:
            event = Event(AWARD, "By the recorded result, {player} wins.", player=self.checked_seat(seat))
            winners = [seat]
        self.log.append(Step(seat, action))
        self.events.append([event])
        self._finish(Outcome(winners, Text(event.key, **event.values)))

    def _play_import_only(self, seat: Seat | None, action: str) -> None:
        declared_over = self.outcome and self.log and self.log[-1].action in DECLARED_ENDINGS
        by = None if seat is None else self.checked_seat(seat)
        if declared_over or not (script := self.game.play_import_only(by, action, self.outcome)):
            raise IllegalAction(Text("{action} is not possible now.", action=quoted(action)))
        self._script, self.outcome = script, None
        self._run(None, Dice(None).draw, [])
        self.log.append(Step(seat, action))

    def _perform(self, seat: Seat, action: str, dice: Dice, typed: bool = False) -> None:
        thrown: list[int] = []
        try:
            self._run(action, dice.draw, thrown)
        except Exception:  # Usually OutOfDice. Whatever it was, it has ended the generator.
            dice.put_back(thrown)
            self._start_over(self.log)
            raise
        self.log.append(Step(seat, action, tuple(thrown), typed))

    def _run(self, answer: object, draw: Callable[[int], Faces], thrown: list[int]) -> None:
        """Answer the script, and let it run to the next choice or to its end."""
        events: list[Event] = []
        self.events.append(events)
        try:
            while not isinstance(request := self._script.send(answer), Choice):
                if isinstance(request, Throw):
                    answer = faces = self.game.fixed_faces(request.dice) or draw(request.dice)
                    thrown += faces
                else:
                    events.append(request)
                    answer = None
        except StopIteration as end:
            if not isinstance(end.value, Outcome):
                raise TypeError(f"{self.rules.__name__}.play() must return an Outcome.") from None
            self._finish(end.value)
        else:
            self.choice = request

    def _finish(self, outcome: Outcome) -> None:
        winners = self._remaining(outcome.winners)
        why = outcome.why
        if outcome.winners and not winners:
            winners = self.game.leaders(self._remaining(self.game.seats))
            why = Text("A player who resigned cannot win, so the best of the others does.")
        self.choice = None
        self.outcome = Outcome(winners, why)

    def _remaining(self, seats: Iterable[Seat]) -> list[Seat]:
        return [seat for seat in seats if seat not in self.resigned]
