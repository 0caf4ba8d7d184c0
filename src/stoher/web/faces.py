"""What a page must load in order to draw a game's table."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from stoher.engine import Game
from stoher.parts.dice_game import DiceGame
from stoher.registry import description_of
from stoher.registry.plugins import left_out_if_broken
from stoher.web.assets import game_files, path_of
from stoher.web.templating import render_own


class Face(NamedTuple):
    """Its files are given by their paths in the site."""

    css_class: str
    script: str
    styles: Sequence[str]
    imports: Sequence[str] = ()  # The folder's other scripts, to be fetched along with the first.
    sprite: str = ""  # As SVG.


@cache
def face_of(game: type[Game]) -> Face:
    """A plain one serves a game that has none, or whose own is broken."""
    if script := description_of(game).face:
        with left_out_if_broken(f"the face of {game.id}"):
            return _own_face(game, script)
    name = "dice" if issubclass(game, DiceGame) else "list"
    return Face("plain-face", f"static/plain/{name}-face.js", ["static/plain/plain.css"])


def _own_face(game: type[Game], script: str) -> Face:
    description = description_of(game)
    scripts = dict(game_files(description, ".js"))
    if script not in scripts:
        raise FileNotFoundError(description.folder / script)
    return Face(
        description.folder_name,
        path_of(description, script),
        [path_of(description, description.styles)] if description.styles else [],
        [path_of(description, name) for name in scripts if name not in (script, description.analysis_script)],
        render_own(game, description.sprite) if description.sprite else "",
    )
