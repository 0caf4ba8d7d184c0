"""Turn order, and the opening throw that decides who starts."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar

from stoher.engine import ROLL, Event, Game, Outcome, Script, Seat, Starter, Text, View, roll
from stoher.parts.leads import Lead

_HIGHEST_STARTS = Text("Throw to see who starts: the highest goes first.")
_LOWEST_STARTS = Text("Throw to see who starts: the lowest goes first.")


class RoundTheTable(Game):
    """A game that opens with a throw and then goes clockwise."""

    has_dice = True
    lowest_starts: ClassVar[bool] = False

    first = Starter(Text("decided by a throw"))

    # While the opening throw lasts: who is still in it, and what each has thrown.
    opening: dict[Seat, int | None] | None = None
    opening_rounds: Sequence[Sequence[int]] = ()  # The faces of each of its rounds.

    def find_starter(self) -> Script[Seat]:
        if self.first is not None or self.players == 1:
            return self.first or 0
        return (yield from self.throw_for_start())

    def throw_for_start(self) -> Script[Seat]:
        rivals = yield from self._throw_one_each(list(self.seats))
        while len(rivals) > 1:
            yield Event("opening-tie", "{players} are level, and throw again.", players=rivals)
            rivals = yield from self._throw_one_each(rivals)
        self.opening = None
        yield Event("opening-won", "{player} starts.", player=rivals[0])
        return rivals[0]

    def _throw_one_each(self, rivals: list[Seat]) -> Script[list[Seat]]:
        self.opening = dict.fromkeys(rivals)
        thrown = []
        for seat in rivals:
            (face,) = yield from roll(seat, 1, _LOWEST_STARTS if self.lowest_starts else _HIGHEST_STARTS)
            self.opening[seat] = face
            thrown.append(face)
            yield Event("opening-throw", "{player} throws {faces}.", player=seat, faces=[face])
        self.opening_rounds = [*self.opening_rounds, thrown]
        best = min(thrown) if self.lowest_starts else max(thrown)
        return [seat for seat in rivals if self.opening[seat] == best]

    def won_with(self, total: Text) -> Outcome:
        """The leaders win, with this total."""
        if self.players == 1:
            return Outcome(self.leaders(), Text("Your total: {points}.", points=total))
        return Outcome(self.leaders(), Text("The highest total: {points}.", points=total))

    def clockwise_from(self, seat: Seat) -> list[Seat]:
        """Every seat once, beginning with this one."""
        return [(seat + step) % self.players for step in self.seats]

    def lead(self, seat: Seat) -> int:
        """What a seat's steps come to, in a game whose `head_start` is a `Lead`."""
        steps = self.steps_ahead(seat)
        if not (steps and isinstance(declared := self.declared_head_start(), Lead)):
            return 0
        size = max(steps, round(declared.sizes[steps - 1] * self.spread()))
        longest = self.longest_lead()
        return size if longest is None else min(size, ceil(longest * steps / declared.MOST))

    def leads(self) -> list[int]:
        return [self.lead(seat) for seat in self.seats]

    def spread(self) -> float:
        """How widely the results vary with these options, if with the usual ones that is 1."""
        return 1

    def longest_lead(self) -> int | None:
        """The most that three steps may give."""
        return None

    def head_start_in_words(self, seat: Seat) -> Text:
        declared = self.declared_head_start()
        return (
            declared.unit(self.lead(seat))
            if isinstance(declared, Lead)
            else super().head_start_in_words(seat)
        )

    def every_action(self) -> list[str]:
        """Every action that these options ever allow. A learning program refers to each by its index."""
        return [ROLL]

    def view(self, seat: Seat | None) -> View:
        opening = self.opening and [{"seat": rival, "face": face} for rival, face in self.opening.items()]
        return {"opening": opening}

    def describe(self, action: str) -> Text:
        return Text("Throw") if action == ROLL else Text("{action}", action=action)
