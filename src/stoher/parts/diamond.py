"""The base of the baseball games. Each only has to say which `Play` a throw stands for."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from stoher.engine import Counted, Event, Faces, Script, Seat, Text, View
from stoher.parts.innings import InningsGame

Bases: TypeAlias = frozenset[int]  # 1 to 3. A runner who reaches 4 has scored.
OUTS = 3
HOME = 4
RUNNER_TOO = Text("Out, and a runner too")


class Play(NamedTuple):
    name: Text
    # Given the runners, it returns where they end up, and how many players are out.
    result: Callable[[Bases], tuple[Bases, int]]

    @property
    def reaches(self) -> int:
        """The base that the batter reaches, or 0."""
        runners, _ = self.result(frozenset())
        return max(runners, default=0)

    def summary(self) -> View:
        return {"name": self.name, "reaches": self.reaches}


def runs(n: int) -> Text:
    return Counted("{n} run", "{n} runs", n)


def advanced(bases: Bases, by: int) -> Bases:
    return frozenset(base + by for base in bases)


def hit(name: Text, by: int) -> Play:
    return Play(name, lambda bases: (advanced(bases | {0}, by), 0))


def double_play(runner_out: Callable[[Bases], int | None]) -> Play:
    def result(bases: Bases) -> tuple[Bases, int]:
        runner = runner_out(bases) if bases else None
        return (bases, 1) if runner is None else (bases - {runner}, 2)

    return Play(RUNNER_TOO, result)


def _runners_paths(before: Bases, after: Bases) -> list[tuple[int, int]]:
    """Each runner's (from, to), for the animation. The batter starts on 0. Empty if a runner is out."""
    if len(after) < len(before):
        return []
    pairs = zip(sorted(before | {0}, reverse=True), sorted(after, reverse=True), strict=False)
    return [(origin, min(target, HOME)) for origin, target in pairs if origin != target]


SINGLE, DOUBLE, TRIPLE = hit(Text("A single"), 1), hit(Text("A double"), 2), hit(Text("A triple"), 3)
HOME_RUN = hit(Text("A home run"), HOME)
OUT = Play(Text("Out"), lambda bases: (bases, 1))


class DiamondGame(InningsGame):
    player_counts = (2,)
    minutes = 15
    standing_label = Text("Runs")
    unit = staticmethod(runs)

    legend: ClassVar[Sequence[tuple[str, Play]]]

    @abstractmethod
    def play_for(self, dice: Faces) -> Play: ...

    def set_up(self) -> None:
        super().set_up()
        self.batter: Seat | None = None
        self.bases: Bases = frozenset()
        self.outs = 0

    def half(self, seat: Seat) -> Script[None]:
        self.batter, self.bases, self.outs = seat, frozenset(), 0
        while self.outs < OUTS:
            play = self.play_for(
                (yield from self.cast(seat, self.dice_shown, Text("You are at bat: throw.")))
            )
            runners, outs = play.result(self.bases)
            ways = _runners_paths(self.bases, runners)
            self.outs = min(OUTS, self.outs + outs)
            self.bases = frozenset(base for base in runners if base < HOME)
            scored = len(runners - self.bases) if self.outs < OUTS else 0
            self.score(seat, scored)
            name = OUT.name if play.name is RUNNER_TOO and outs < 2 else play.name
            meaning = (
                Text("{play}: {runs}!", play=name, runs=runs(scored))
                if scored
                else Text("{play}.", play=name)
            )
            yield self.threw(
                meaning,
                "good" if scored else "bad" if outs else "plain",
                ways=ways if self.outs < OUTS else [],
                name=name,
                reaches=play.reaches,
                single=play is SINGLE,
                outs=self.outs,
                bases=sorted(self.bases),
            )
        yield self.held(
            Event(
                "side-out",
                "Three are out. {player} makes {runs} this inning.",
                player=seat,
                runs=runs(self.line[seat][-1]),
            )
        )

    def belongings(self, seat: Seat) -> Iterator[Text]:
        if seat == self.batter:
            yield Text("{kind}: {amount}", kind=Text("Outs"), amount=self.outs)
            if self.bases:
                yield Text("Bases with a runner: {bases}", bases=sorted(self.bases))

    def view(self, seat: Seat | None) -> View:
        legend = [{"throws": throws} | play.summary() for throws, play in self.legend]
        return super().view(seat) | {"bases": sorted(self.bases), "outs": self.outs, "legend": legend}
