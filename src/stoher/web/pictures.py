"""The pictures that are drawn from templates: the icon, the games' cards, and their other drawings."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial

from stoher.engine import Game
from stoher.registry import all_games, daily_games, description_of, folders
from stoher.registry.plugins import left_out_if_broken
from stoher.web.assets import game_files, path_of
from stoher.web.templating import render, render_own

# Pictures share most of their parts, so ten compressed together weigh about as much as three apart.
_ON_A_SHEET = 10


@cache
def pictures() -> dict[str, Callable[[], str]]:
    """What draws each, by its path in the site."""
    drawn: dict[str, Callable[[], str]] = {}
    sheets = defaultdict(list)
    for game in all_games():
        drawn[f"pictures/{game.id}.svg"] = partial(_picture_of, game)
        if sheet := _sheet_of(game):
            sheets[sheet].append(game)
    drawn |= {f"pictures/{game.id}.svg": partial(_picture_of, game) for game in daily_games()}
    drawn |= {sheet: partial(_sheet, games) for sheet, games in sheets.items()}
    for name in ("icon.svg", "score-pad.svg"):
        drawn[f"pictures/{name}"] = partial(render, f"templates/pictures/{name}")
    for description in folders().values():
        for name, _ in game_files(description, ".svg"):
            if name not in (description.picture, description.sprite):
                drawn[path_of(description, name)] = partial(render_own, description.rules, name)
    return {path: cache(draw) for path, draw in drawn.items()}


def card_picture(game: type[Game]) -> str:
    """The path at which the box finds a game's picture. A daily game may share an ordinary one's."""
    if description_of(game).is_daily:
        game = next((other for other in all_games() if _picture_file(other) == _picture_file(game)), game)
    sheet = _sheet_of(game)
    return f"{sheet}#{game.id}" if sheet else f"pictures/{game.id}.svg"


def _picture_file(game: type[Game]) -> tuple[str, str | None]:
    return description_of(game).folder_name, description_of(game).picture


def _picture_of(game: type[Game]) -> str:
    if file := description_of(game).picture:
        with left_out_if_broken(f"the picture of {game.id}"):
            return render_own(game, file)
    return render(f"templates/pictures/plain-{'dice' if game.kind == 'dice' else 'board'}.svg")


def _sheet_of(game: type[Game]) -> str | None:
    """A picture from outside is on no sheet, where a fault in it would spoil the others."""
    if description_of(game).is_from_outside or description_of(game).is_daily:
        return None
    return f"pictures/sheets/{(game.number - 1) // _ON_A_SHEET}.svg"


def _sheet(games: Sequence[type[Game]]) -> str:
    return render("templates/sheet.svg", pictures={game.id: _picture_of(game) for game in games})
