"""The games as PettingZoo environments, for programs that learn."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from stoher.library import all_options
from stoher.registry import find_game

if TYPE_CHECKING:
    from stoher.learning.environment import Environment


def env(
    game: str | int,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    preset: str | None = None,
    options: Mapping[str, object] | None = None,
    **chosen: object,
) -> "Environment":
    """A PettingZoo AEC environment with action masks, for any of games 1 to 46. Options are as for `new`."""
    try:
        from stoher.learning.environment import Environment
    except ModuleNotFoundError as missing:
        raise ImportError(f"stoher.env needs {missing.name}: install stoher[pettingzoo].") from missing
    rules = find_game(game)
    options = rules.with_preset(preset, players or rules.usual_players(), all_options(options, chosen))
    return Environment(game, players, options, render_mode)
