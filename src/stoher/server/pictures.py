"""The pictures in the box and on the rule pages."""

from fastapi import APIRouter, Response

from stoher.engine import Text
from stoher.games.matchsticks.geometry import Box, Segment, heading
from stoher.server.errors import NotFound
from stoher.server.pages import READ
from stoher.server.puzzles import all_puzzles
from stoher.server.rendering import WEB, render

router = APIRouter(include_in_schema=False)


@router.api_route("/pictures/{name}.svg", methods=READ)
async def picture(name: str) -> Response:
    """A game's picture, or a drawing on a rule page. A puzzle's picture is its own figure."""
    if puzzle := all_puzzles().get(name):
        # An empty table is pictured by the matches that wait to be laid.
        matches = puzzle.start or [Segment(x / 4, x / 4 + heading(80)) for x in range(puzzle.budget.add)]
        svg = render("templates/figure.svg", "en", puzzle=puzzle, matches=matches, box=Box.around(matches))
    elif name in {path.stem for path in (WEB / "pictures").glob("*.svg")}:
        svg = render(f"pictures/{name}.svg", "en")
    else:
        raise NotFound(Text("There is nothing at this address."))
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})
