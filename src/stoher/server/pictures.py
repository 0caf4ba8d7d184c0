"""The pictures in the box and on the rule pages."""

from fastapi import APIRouter, Response

from stoher.engine import Text
from stoher.games import all_games
from stoher.games.matchsticks.puzzle import Puzzle
from stoher.server.errors import NotFound
from stoher.server.pages import READ
from stoher.server.rendering import WEB, render

router = APIRouter(include_in_schema=False)


@router.api_route("/pictures/{name}.svg", methods=READ)
async def picture(name: str) -> Response:
    """A game's picture, or a drawing on a rule page. A puzzle's picture is its own figure."""
    puzzles = {game.id: game for game in all_games() if issubclass(game, Puzzle)}
    if name in puzzles:
        svg = render("templates/figure.svg", "en", matches=puzzles[name].start)
    elif name in {path.stem for path in (WEB / "pictures").glob("*.svg")}:
        svg = render(f"pictures/{name}.svg", "en")
    else:
        raise NotFound(Text("There is nothing at this address."))
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})
