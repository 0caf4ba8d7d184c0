"""The pictures in the box and on the rule pages, and the icon on a phone's home screen."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from stoher import words
from stoher.engine import Text
from stoher.games.matchsticks.geometry import Box, Segment, heading
from stoher.server.errors import NotFound
from stoher.server.pages import READ
from stoher.server.puzzles import all_puzzles
from stoher.server.reader import TheReader
from stoher.server.rendering import WEB, render

router = APIRouter(include_in_schema=False)

ICON_SIZES = (192, 512)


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


@router.api_route("/manifest.json", methods=READ)
async def manifest(reader: TheReader) -> Response:
    icons = [
        {"src": f"/static/art/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    about = {
        "name": words.speaker(reader.language).say(Text("A hundred games")),
        "lang": reader.language,
        "start_url": "/",
        "display": "standalone",
        "theme_color": "#5a3820",
        "background_color": "#216046",
        "icons": icons,
    }
    return JSONResponse(about, media_type="application/manifest+json")
