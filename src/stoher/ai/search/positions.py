"""One position of chess, draughts or morris, as hints and Review search it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, Self

from stoher.ai.advice import Level
from stoher.ai.coach.lines import Line, follow
from stoher.ai.search.alpha_beta import Position
from stoher.ai.search.deepening import Effort, Engine, SearchResult
from stoher.engine import Text

# `best` varies its play by adding a tiny error to values. There are few seeds, so Review can try all.
NOISE_SEEDS = 2
# A slow or busy computer gives its hint after as little as this share of the positions.
LEAST_SHARE_SEARCHED = 1 / 8
# If this short search shows that a move loses this much of the chance of winning, no hint would give it.
QUICK_CHECK, PLAIN_LOSS = Effort(5000), 0.08


class SearchPosition(ABC, Generic[Position]):
    """It keeps nothing that changes as the game goes on."""

    engine: Engine[Position]
    efforts: ClassVar[Mapping[str, Effort]]
    first_look: ClassVar[int]  # Review's positions for every move,
    second_look: ClassVar[int]  # and for one that seems a mistake.

    def __init__(self, position: Position, seen: Mapping[Position, int], moves: Mapping[str, int]) -> None:
        self.position, self.seen, self.moves = position, seen, moves

    def action(self, move: int) -> str:
        return next(action for action, each in self.moves.items() if each == move)

    def written(self, move: int) -> Text | str:
        return self.action(move)

    def chance(self, thought: SearchResult) -> float:
        return self.engine.chance(thought.value)

    def think(self, level: Level, random: Random) -> SearchResult:
        noise_seed = random.randrange(NOISE_SEEDS) if level == "best" else random.getrandbits(62)
        return self.engine.think(self.position, self.seen, self.efforts[level], noise_seed)

    def might_advise(self, action: str) -> Generator[None, None, bool]:
        """Whether `best` could choose this, with any seed and however soon the clock stops it.

        That takes several whole searches, so it pauses after each depth.
        """
        move, effort = self.moves[action], self.efforts["best"]
        if self._is_plainly_bad(move):
            return False
        for seed in range(NOISE_SEEDS):
            favourite = None
            for thought in self.engine.deepening(self.position, self.seen, effort, seed):
                if favourite == move and thought.positions >= LEAST_SHARE_SEARCHED * effort.positions:
                    return True
                favourite = thought.line[0]
                yield
            if favourite == move:
                return True
        return False

    def judge(self, positions: int, *, without: Collection[int] = ()) -> SearchResult:
        """A search for Review and analysis. Unlike a player's, it takes no first repetition for a draw."""
        twice = [position for position, times in self.seen.items() if times > 1]
        return self.engine.think(self.position, twice, Effort(positions), without=without)

    def survey(self, turns: Sequence[Self], share: float) -> Iterator[SearchResult]:
        """The first look at each turn of a game, with this share of the usual effort."""
        return (turn.judge(round(share * self.first_look)) for turn in turns)

    def look_deeply(self) -> SearchResult:
        return self.judge(self.second_look)

    def fault(self, action: str, best: SearchResult, sequel: tuple[Self, SearchResult] | None) -> Text:
        """What the action allows or misses. There is no sequel if it ended the game."""
        better = self.written(best.line[0])
        if not sequel and best.moves_to_win:
            return self.misses_a_win(better, best.moves_to_win)
        if not sequel:
            return Text("It ends the game in a draw, when {move} would play on.", move=better)
        following, answer = sequel
        reply = following.written(answer.line[0])
        if answer.moves_to_win:
            return self.allows_a_win(reply, answer.moves_to_win)
        if best.moves_to_win:
            return self.misses_a_win(better, best.moves_to_win)
        return self.repetition(best, following, answer) or self.compare(
            follow(self.engine, self.position, [self.moves[action], *answer.line]),
            follow(self.engine, self.position, best.line),
        )

    @abstractmethod
    def compare(self, played: Line, better: Line) -> Text:
        """The clearest difference between the play after a mistake and after the better move."""

    def repetition(self, best: SearchResult, following: Self, answer: SearchResult) -> Text | None:
        """A draw by force that the mistake allows or misses, in a game that has them."""
        return None

    def allows_a_win(self, reply: Text | str, moves: int) -> Text:
        return Text("It allows {move}, and the game is lost by force.", move=reply)

    def misses_a_win(self, better: Text | str, moves: int) -> Text:
        return Text("It misses {move}, which wins by force.", move=better)

    def _is_plainly_bad(self, move: int) -> bool:
        after = self.engine.rules.after(self.position, move)
        if not self.engine.moves(after):
            return False
        best, reply = (self.engine.think(position, [], QUICK_CHECK) for position in (self.position, after))
        return best.line[0] != move and self.chance(best) - (1 - self.chance(reply)) > PLAIN_LOSS
