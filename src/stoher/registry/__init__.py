"""The installed games. Shared code learns here what a game has, and never names one."""

from functools import cache

from stoher.engine import Game, quoted
from stoher.registry.description import Description, PrintedBoard, UsualClock
from stoher.registry.discovery import discover
from stoher.registry.format import Format

__all__ = [
    "Description",
    "Format",
    "PrintedBoard",
    "UsualClock",
    "all_games",
    "daily_games",
    "description_of",
    "descriptions",
    "find_game",
    "folders",
]


@cache
def _installed() -> dict[type[Game], Description]:
    in_order = sorted(discover(), key=lambda description: description.is_daily)
    return {description.rules: description for description in in_order}


@cache
def descriptions() -> dict[type[Game], Description]:
    """The catalogue, in the order of the games' numbers."""
    return {rules: description for rules, description in _installed().items() if not description.is_daily}


@cache
def daily_games() -> tuple[type[Game], ...]:
    """They are outside the catalogue, and have no numbers."""
    return tuple(rules for rules, description in _installed().items() if description.is_daily)


@cache
def all_games() -> tuple[type[Game], ...]:
    return tuple(descriptions())


@cache
def folders() -> dict[str, Description]:
    """By the folder's name. Where games share a folder, this has the first of them."""
    found: dict[str, Description] = {}
    for description in _installed().values():
        found.setdefault(description.folder_name, description)
    return found


def description_of(rules: type[Game]) -> Description:
    """Rules that are not installed have nothing but themselves, even if they extend a game that is."""
    return descriptions().get(rules) or _installed().get(rules) or Description(rules.__module__, rules)


def find_game(wanted: object) -> type[Game]:
    """The game with this id or number."""
    key = wanted.strip().lower() if isinstance(wanted, str) else quoted(wanted)
    for game in all_games():
        if key in (game.id, str(game.number)):
            return game
    for game in daily_games():
        if key == game.id:
            return game
    from stoher.registry.finding import unknown

    raise unknown(wanted, {game: [game.id, str(game.name), *game.other_names] for game in all_games()})
