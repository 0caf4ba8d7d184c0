"""A checked game in a compact form. Ten thousand `Match` objects from one file would fill the memory."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from stoher.engine import Game, IllegalAction, Match, Seat, Step
from stoher.engine.match import DECLARED_ENDINGS
from stoher.engine.notes import Notes
from stoher.engine.time_control import TimeControl
from stoher.parts.position_game import PLAY_ON


class Draft(NamedTuple):
    rules: type[Game]
    options: Mapping[str, object]
    names: Sequence[str | None]
    log: Sequence[Step]
    notes: Notes
    winners: Sequence[Seat] | None  # `None` while the game is unfinished.
    time_control: TimeControl | None = None

    @classmethod
    def of(cls, match: Match) -> "Draft":
        winners = match.outcome.winners if match.outcome else None
        return cls(
            match.rules,
            match.options,
            match.names,
            tuple(match.log),
            match.notes,
            winners,
            match.time_control,
        )

    def played(self) -> Match:
        match = Match(
            self.rules,
            len(self.names),
            self.options,
            self.names,
            notes=self.notes,
            time_control=self.time_control,
        )
        for step in self.log:
            # We declare some draws at once that a tournament player must claim, so a file may go past one.
            if match.outcome and step.action != PLAY_ON:
                with suppress(IllegalAction):
                    match.replay(Step(None, PLAY_ON))
            match.replay(step)
        return match


def line_of(log: Iterable[Step]) -> tuple[str, ...]:
    """A log in the form of `Notes.line`: its actions, with the seat added to a resignation or the like."""
    return tuple(
        f"{step.action} {step.seat}"
        if step.action in DECLARED_ENDINGS and step.seat is not None
        else step.action
        for step in log
        if step.action != PLAY_ON
    )


def common_length(line: Sequence[str], other: Sequence[str]) -> int:
    """How many actions two lines share before they differ."""
    pairs = zip(line, other, strict=False)
    return next((place for place, (one, two) in enumerate(pairs) if one != two), min(len(line), len(other)))


def stand_in_comments(log: Iterable[Step]) -> dict[int, str]:
    """For each move that the computer made for a person, by how many actions of the line end with it."""
    steps = (step for step in log if step.action != PLAY_ON)
    return {place: "Played by the computer." for place, step in enumerate(steps, start=1) if step.by_computer}
