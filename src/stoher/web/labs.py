"""The odds lab. One page serves every game, and imports that game's figures as a module."""

import json
from functools import cache

from stoher.engine import Game
from stoher.lab.data import as_data
from stoher.registry import all_games, description_of
from stoher.registry.plugins import left_out_if_broken
from stoher.web.templating import render_page
from stoher.words import speaker, worded

SCRIPTS = ("static/lab/",)


def games() -> list[type[Game]]:
    return [game for game in all_games() if description_of(game).lab]


def page(language: str) -> str:
    return render_page("templates/lab.html", language, scripts=SCRIPTS, games=games())


def worksheet(language: str) -> str:
    return render_page("templates/print/lab.html", language, scripts=SCRIPTS)


def figures(language: str, game: type[Game]) -> str | None:
    """`None` if the game has no lab that works. The first time, it may wait for the game's solver."""
    with left_out_if_broken(f"the odds lab of {game.id}"):
        if data := _data(game):
            said = worded({"name": game.name, **data}, speaker(language))
            return f"export default {json.dumps(said, ensure_ascii=False, separators=(',', ':'))};"
    return None


@cache
def _data(game: type[Game]) -> dict[str, object] | None:
    description = description_of(game)
    lab = description.load(description.lab)
    return as_data(lab()) if lab else None
