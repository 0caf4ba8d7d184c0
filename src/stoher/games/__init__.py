"""The games. A numbered `Game` in any module of the three trays is in the box; nothing lists them."""

import importlib
import pkgutil
from functools import cache

from stoher.engine import Game, quoted

TRAYS = ("board", "dice", "matchsticks")


@cache
def all_games() -> tuple[type[Game], ...]:
    found = set()
    for tray in TRAYS:
        package = importlib.import_module(f"{__name__}.{tray}")
        for entry in pkgutil.walk_packages(package.__path__, prefix=f"{package.__name__}."):
            for value in vars(importlib.import_module(entry.name)).values():
                if isinstance(value, type) and issubclass(value, Game) and "number" in vars(value):
                    found.add(value)
    return tuple(sorted(found, key=lambda game: game.number))


def find_game(wanted: object) -> type[Game]:
    """The game with this id or number."""
    key = wanted.strip().lower() if isinstance(wanted, str) else quoted(wanted)
    for game in all_games():
        if key in (game.id, str(game.number)):
            return game
    from stoher.games.finding import unknown

    raise unknown(wanted, {game: [game.id, str(game.name), *game.other_names] for game in all_games()})
