"""What a game's computer player declares."""

from collections.abc import Callable, Collection, Container, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from stoher.ai.advice import Advice, Level
from stoher.engine import Choice, Game, Match, Seat, Text

if TYPE_CHECKING:
    from stoher.ai.coach.findings import Appraisal
    from stoher.ai.probability.solo import SoloSolver
    from stoher.ai.search.positions import SearchPosition

# A function's first argument is the game as everybody sees it.
# During play it never gets the match, which has the dice.
Weigh: TypeAlias = Callable[[Any, Choice], Mapping[str, float] | None]


class _AnyValue(Container[object]):
    def __contains__(self, value: object) -> bool:
        return True


ANY = _AnyValue()


def _nothing(*arguments: object) -> None:
    return None


def _never(*arguments: object) -> bool:
    return False


def _always(*arguments: object) -> bool:
    return True


@dataclass(frozen=True)
class Player:
    """A game's own player. It needs `advise` and `supports`. The rest is for hints and Review."""

    advise: Callable[[Any, Choice, Level, Random], Advice]
    # The options that it takes into account, each with the values that it knows, or `ANY`.
    # Under any other rule the general playout player stands in, and nothing is called exact.
    supports: Mapping[str, Container[object]]

    # Uses each kernel and solved table once. If it is a generator, it yields the share that is done.
    prepare: Callable[[], Iterable[float] | None] = _nothing

    # The mover's chance of winning after each legal action, with a draw counting half.
    weigh: Weigh = _nothing
    # A rougher `weigh`, where that is too slow. With it, Review weighs every decision of the longest game.
    weigh_quickly: Weigh | None = None
    # The values that a hint lists, where they are not those of `weigh`.
    weigh_for_a_hint: Weigh | None = None
    # Each seat's chance of winning before the choice is made.
    chances: Callable[[Any, Choice], Sequence[float] | None] = _nothing
    # Whether `weigh` is exact, for two who both play best from there on.
    is_solved: Callable[[Any], bool] = _never
    # By how much an estimated value may be wrong. Review names no smaller mistake.
    noise: float = 0
    # Whether `best` could give this action on another day, when it varies its play or has more or less time.
    might_advise: Callable[[Any, Choice, str], bool] = _never
    # What the action played allows or misses, beside the better one.
    fault: Callable[[Any, str, str], Text | None] = _nothing
    # For two: how well each played and how lucky each was, in the game's own measures. It is given a game
    # that is over, and yields the share that is done.
    appraise: "Callable[[Match], Generator[float, None, Appraisal]] | None" = None

    # Instead of `weigh`, for a game that is searched: its present position.
    search_position: "Callable[[Any], SearchPosition[Any]] | None" = None
    # For a game in which each player fills a sheet alone: its solution.
    solo_solver: "Callable[[Any], SoloSolver[Any, Any] | None]" = _nothing

    # Whether it matters by how much the game is won. If so, `weigh` gives the points to expect,
    # and `points_won` what each seat has won or lost at the end.
    is_in_equity: Callable[[Any], bool] = _never
    points_won: Callable[[Any, Collection[Seat]], Sequence[float]] = lambda game, winners: game.scores()
    # Whether it is content, in this seat, to win one game of a match by this much.
    accepts_concession: Callable[[Any, Seat, str], bool] = _always

    # Plays about as well as this rating, which lies within the `ratings` of the game's description.
    advise_at_rating: Callable[[Any, Choice, int, Random], Advice] | None = None

    def can_play(self, game: Game) -> bool:
        """An option at its default needs no support: a new option's default keeps the old rules."""
        return all(
            (value := getattr(game, name)) == option.default or value in self.supports.get(name, ())
            for name, option in game.options().items()
            if name != "first"
        )


class Opponent(NamedTuple):
    """A further computer player for one game, such as an outside engine."""

    name: str
    label: Text
    is_installed: Callable[[], bool]
    advise: Callable[[Any], Advice]
