"""The pages: the box, a game's rules and set-up, and a table."""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from stoher import words
from stoher.engine import Game, Refusal, Text
from stoher.games import all_games, find_game
from stoher.games.matchsticks.puzzle import Puzzle
from stoher.server.errors import NotFound
from stoher.server.reader import Reader, TheReader, TheRoom
from stoher.server.rendering import WEB, render, rules_html
from stoher.words.catalogues import script_words, topic

router = APIRouter(include_in_schema=False)
TRAYS = {"board": Text("Board games"), "dice": Text("Dice games"), "matchsticks": Text("Matchstick puzzles")}
READ = ["GET", "HEAD"]


def page(template: str, reader: Reader, game: type[Game] | None = None, **values: Any) -> HTMLResponse:
    html = render(
        f"templates/{template}.html",
        reader.language,
        game=game,
        rules=game and rules_html(game, reader.language),
        script_words=script_words(reader.language, game),
        **values,
    )
    return HTMLResponse(html, headers={"Vary": "Accept-Language, Cookie"})


@router.api_route("/", methods=READ)
async def box(reader: TheReader) -> HTMLResponse:
    return page(
        "box",
        reader,
        games=all_games(),
        trays=TRAYS,
        search_terms={game: _every_name(game) for game in all_games()},
    )


@router.api_route("/games/{game_id}", methods=READ)
async def game_page(game_id: str, reader: TheReader) -> HTMLResponse:
    try:
        game = find_game(game_id)
    except Refusal as refusal:
        raise NotFound(refusal.reason) from None
    return page("game", reader, game)


@router.api_route("/tables/{table_id}", methods=READ)
async def table_page(table_id: str, room: TheRoom, reader: TheReader) -> HTMLResponse:
    async with room.visit(table_id) as table:
        game, options = table.match.rules, table.match.options
    return page(
        "table",
        reader,
        game,
        table_id=table_id,
        options=options,
        face=topic(game),
        has_styles=(WEB / "static" / "faces" / f"{topic(game)}.css").exists(),
    )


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


def _every_name(game: type[Game]) -> str:
    names = [
        words.speaker(language).say(name)
        for language in words.LANGUAGES
        for name in (game.name, TRAYS[game.kind])
    ]
    return " ".join([game.id, *names, *game.other_names])
