"""Reaching the position after some moves of an analysis."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from stoher.analysis.editor import BLACK, side
from stoher.engine import Game, IllegalAction, Match, Step, Text
from stoher.formats.movetext.main_line import NULL_MOVE
from stoher.parts.position_game import PLAY_ON, PositionGame

if TYPE_CHECKING:
    from stoher.analysis.analyst import Analyst


def walk(analyst: "Analyst[Any]", match: Match, steps: Iterable[Step]) -> Iterator[Match]:
    """The match at first and after each step. The rules allow no pass, so a null move begins a new one."""
    yield match
    for step in steps:
        if step.action == NULL_MOVE:
            match = Match(match.rules, match.players, after_a_pass(analyst, match.game, match.options))
        else:
            replay(match, step)
        yield match


def replay(match: Match, step: Step) -> None:
    """A file may go on past a draw that nobody claimed."""
    if match.outcome:
        with suppress(IllegalAction):
            match.replay(Step(None, PLAY_ON))
    match.replay(step)


def after_a_pass(analyst: "Analyst[Any]", game: Game, options: Mapping[str, object]) -> dict[str, object]:
    """The options of a game that starts here, with the other side to move."""
    if not isinstance(game, PositionGame):
        raise IllegalAction(Text("{action} is not possible now.", action=NULL_MOVE))
    editor = analyst.editor
    setup = editor.read(game)
    setup["fields"]["turn"] = side(setup["fields"]["turn"] == BLACK)
    position = editor.position(editor.tidied(setup))
    return {**options, "position": position, "first": 1 - game.mover, "head_start": None}
