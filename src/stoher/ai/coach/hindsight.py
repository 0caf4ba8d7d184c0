"""Reviewing chess, draughts and morris: a search of every position, corrected by what came after it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from stoher.ai.coach.findings import COSTLIEST, Decision, Findings, Lesson, position_at, positions
from stoher.ai.players.playouts import shares
from stoher.engine import Game, Match, Seat, Text
from stoher.parts.notated_game import NotatedGame, move_number

if TYPE_CHECKING:
    from stoher.ai.search.deepening import SearchResult
    from stoher.ai.search.positions import SearchPosition

# A move gets a second look if it seems to cost the first share of the chance of winning. It is named if it
# costs the second: below that, a stronger engine disagrees too often.
SUSPECT, MISTAKE = 0.05, 0.09
MOST_SUSPECTS = 6  # For each seat.
USUAL_LENGTH = 120  # In a longer game, each position gets a smaller share of the first look.


@dataclass
class _Ply:
    step: int
    seat: Seat
    turn: "SearchPosition[Any]"
    played: str | None  # `None` where the game was given up, or has yet to go on.
    thought: "SearchResult"
    is_deep: bool = False  # Whether the thought is that of a second look,
    is_checked: bool = False  # and whether the next position has had one too.
    might_be_hinted: bool | None = None  # Asked only of a move that would be named.
    # The mover's chance in this position, and after the move that was played.
    before: float = 0.5
    after: float = 0.5

    @property
    def best(self) -> str:
        return self.turn.action(self.thought.line[0])

    @property
    def cost(self) -> float:
        return 0 if self.might_be_hinted else self.before - self.after

    @property
    def decision(self) -> Decision:
        assert self.played
        return Decision(self.step, self.seat, self.played, self.best, self.after, self.after + self.cost)

    @property
    def is_in_doubt(self) -> bool:
        return self.might_be_hinted is None and self.cost >= (MISTAKE if self.is_checked else SUSPECT)

    @property
    def is_mistake(self) -> bool:
        return self.might_be_hinted is False and self.cost >= MISTAKE


class Hindsight:
    def __init__(
        self, match: Match, findings: Findings, position_of: "Callable[[Game], SearchPosition[Any]]"
    ) -> None:
        self.match, self.findings, self._position_of = match, findings, position_of
        self._plies: list[_Ply] = []

    def work(self) -> Iterator[float]:
        yield from self._first_look()
        self._carry_back()
        looks = 0
        while (index := self._suspect()) is not None:
            looks += 1
            for _ in self._look_further(index):
                yield 1 - 0.4 * 0.85**looks
        self._report()

    def further_mistakes(self, seat: Seat) -> Iterator[tuple[float, Lesson | None]]:
        """Once the work is done: the share of this search that is, with each mistake that was not named."""
        own = {index: ply for index, ply in enumerate(self._plies) if ply.seat == seat}
        looks = 0
        while waiting := [index for index, ply in own.items() if ply.is_in_doubt]:
            for _ in self._look_further(max(waiting, key=lambda index: own[index].cost)):
                yield looks / (looks + 2 * len(waiting)), None
            looks += 1
        named = {lesson.decision.step for lesson in self.findings.lessons}
        for index, ply in own.items():
            if ply.is_mistake and ply.step not in named:
                yield 1, self._lesson(index, ply.decision)

    def _first_look(self) -> Iterator[float]:
        match = self.match
        found = [
            (
                number,
                choice.seat,
                self._position_of(twin.game),
                step.action if step.action in choice.actions else None,
            )
            for number, twin, choice, step in positions(match)
        ]
        if match.choice:
            found.append((len(match.log), match.choice.seat, self._position_of(match.game), None))
        # From the end, so that an engine with a memory knows what is coming.
        turns = [turn for _, _, turn, _ in reversed(found)]
        thoughts = turns[0].survey(turns, min(1, USUAL_LENGTH / len(turns))) if turns else ()
        for (step, seat, turn, played), thought in zip(reversed(found), thoughts, strict=True):
            self._plies.insert(0, _Ply(step, seat, turn, played, thought))
            yield 0.6 * len(self._plies) / len(turns)

    def _carry_back(self) -> None:
        """Corrects values from the end: a position is worth at least as much as the one that followed it."""
        later: _Ply | None = None
        for ply in reversed(self._plies):
            seen = ply.turn.chance(ply.thought)
            if ply.played is None:
                ply.after = seen
            elif later:
                ply.after = later.before if later.seat == ply.seat else 1 - later.before
            else:
                ply.after = shares(self.match)[ply.seat]
            # If the best move turns out badly, a deeper search must first look for another.
            is_sure = ply.is_checked or len(ply.turn.moves) == 1 or seen - ply.after < SUSPECT
            ply.before = ply.after if ply.played == ply.best and is_sure else max(seen, ply.after)
            later = ply

    def _suspect(self) -> int | None:
        """The costliest move that may yet be named, and about which something is still to be asked."""
        waiting = []
        for seat in self.match.game.seats:
            own = {index: ply for index, ply in enumerate(self._plies) if ply.seat == seat}
            named = self._mistakes(seat)
            least = own[named[-1]].cost if len(named) == COSTLIEST else 0
            may_look = sum(ply.is_checked for ply in own.values()) < MOST_SUSPECTS
            waiting += [
                index
                for index, ply in own.items()
                if ply.is_in_doubt and (ply.is_checked or may_look) and ply.cost >= least
            ]
        return max(waiting, key=lambda index: self._plies[index].cost, default=None)

    def _mistakes(self, seat: Seat) -> list[int]:
        own = [index for index, ply in enumerate(self._plies) if ply.seat == seat and ply.is_mistake]
        return sorted(own, key=lambda index: -self._plies[index].cost)[:COSTLIEST]

    def _look_further(self, index: int) -> Iterator[None]:
        """The first call searches deeper around the move. The second checks whether a hint could give it."""
        suspect = self._plies[index]
        if suspect.is_checked:
            assert suspect.played
            suspect.might_be_hinted = yield from suspect.turn.might_advise(suspect.played)
            yield
            return
        for ply in self._plies[index : index + 2]:
            if not ply.is_deep:
                ply.thought, ply.is_deep = ply.turn.look_deeply(), True
                yield
        suspect.is_checked = True
        self._carry_back()

    def _report(self) -> None:
        findings = self.findings
        for ply in self._plies:
            findings.chart[ply.step] = (
                [1 - ply.before, ply.before] if ply.seat else [ply.before, 1 - ply.before]
            )
        decisions = {index: ply.decision for index, ply in enumerate(self._plies) if ply.played}
        findings.decisions = list(decisions.values())
        for seat in self.match.game.seats:
            findings.lessons += [self._lesson(index, decisions[index]) for index in self._mistakes(seat)]

    def _lesson(self, index: int, decision: Decision) -> Lesson:
        ply, *later = self._plies[index : index + 2]
        game = position_at(self.match, ply.step).game
        why = ply.turn.fault(
            decision.played, ply.thought, (later[0].turn, later[0].thought) if later else None
        )
        played, better = (_label(game, ply.turn, action) for action in (decision.played, decision.better))
        return Lesson(decision, played, better, why)


def _label(game: Game, turn: "SearchPosition[Any]", action: str) -> Text:
    if not isinstance(game, NotatedGame):
        return game.describe(action)
    return Text("{number} {move}", number=move_number(game.ply), move=turn.written(turn.moves[action]))
