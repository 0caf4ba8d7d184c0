"""What a game tells the analysis board."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, cast

from stoher.analysis import lines
from stoher.analysis.editor import Editor, G
from stoher.analysis.lines import Line, Report, Search, Thought
from stoher.analysis.tree import Move, move_of
from stoher.analysis.walking import replay
from stoher.engine import Faces, Game, Match, Refusal, Seat, Step, Text
from stoher.formats import RECORD
from stoher.parts.notated_game import NotatedGame
from stoher.registry import description_of

NO_OUTSIDE_ENGINE = Text("No outside engine plays this game.")


class Notation(NamedTuple):
    """For a game whose own format holds variations, as PGN does."""

    format: str
    # The action that a written move means, given the moves that follow it. It may raise a `Refusal`.
    read: Callable[[Any, str, Sequence[str]], str]
    ends_with_the_result: bool
    can_write: Callable[[str], bool] = lambda action: True


class Analyst(ABC, Generic[G]):
    """The defaults suit a `NotatedGame` whose player has a `search_position`."""

    editor: Editor[G]
    notation: Notation | None = None

    @abstractmethod
    def white(self, game: G) -> Seat:
        """The seat with the light pieces. Values are given from its side."""

    def written(self, game: G, action: str) -> str:
        """A legal action as a list of moves has it, in English."""
        return action

    def letters(self, game: G) -> Mapping[str, Text | str]:
        """The parts of a written move that differ between languages."""
        return game.letters() if isinstance(game, NotatedGame) else {}

    def first_ply(self, game: G) -> int:
        return game.first_ply if isinstance(game, NotatedGame) else 0

    def position(self, match: Match) -> str:
        """As text, for the game's option `position` and for other programs."""
        return self.editor.position(self.editor.read(cast(G, match.game)))

    def formats(self, game: G) -> list[str]:
        """What an analysis can be saved as. The first must hold all of it."""
        return [self.notation.format if self.notation else RECORD]

    def make(self, match: Match, action: str, dice: Faces | None = None) -> Move:
        """Play what somebody has asked for. Without `dice`, any that it needs are thrown."""
        action = match.checked_action(action)
        written = self.written(cast(G, match.game), action)
        match.play(action, dice)
        return move_of(written, match.log[-1].seat, match.log[-1:])

    def retrace(self, match: Match, log: deque[Step]) -> Move | None:
        """Take the steps of one move from a log, and play them. `None` if it ends within that move."""
        step = log.popleft()
        written = self.written(cast(G, match.game), step.action)
        replay(match, step)
        return move_of(written, step.seat, [step])

    def uses_own_player(self) -> bool:
        """Whether `think` must wait until the game's player has been prepared."""
        return True

    def think(self, match: Match, search: Search) -> Thought:
        """The best lines in a game that is not over. It should take about a second at most."""
        return lines.searched(match.game, search, self.written)

    def for_outside_engine(self, match: Match) -> str:
        """What follows `position` in UCI, for an engine that runs in the page."""
        raise Refusal(NO_OUTSIDE_ENGINE)

    def outside_line(self, match: Match, report: Report) -> Line:
        raise Refusal(NO_OUTSIDE_ENGINE)

    def best_lines(self, match: Match, effort: int = 2) -> list[Line]:
        """All of one effort's lines, however many calls of `think` that takes."""
        found: list[Line] = []
        while True:
            thought = self.think(match, Search(effort, [line.moves[0].action for line in found]))
            found += thought.lines
            if not thought.has_more_lines:
                return sorted(found, key=lambda line: -line.chance)


def analyst_of(rules: type[Game]) -> Analyst[Any]:
    description = description_of(rules)
    if analyst := description.load(description.analyst):
        return analyst
    raise Refusal(Text("{game} has no analysis board.", game=rules.name))
