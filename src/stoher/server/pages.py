"""The routes to the pages, which `stoher.web` makes. Those that are not async work in a thread."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.routing import APIRoute

from stoher.ai.threads import in_a_thread
from stoher.app import tokens
from stoher.app.errors import NotFound
from stoher.engine import Refusal, Text
from stoher.registry import description_of, find_game
from stoher.server import limits
from stoher.server.dependencies import DEVICE_COOKIE, AnyCaller, App, device_cookie_of
from stoher.web import home_screen, labs, pages, printing
from stoher.words import LANGUAGES


class _PageRoute(APIRoute):
    """Each page gives a browser the cookie that leads to its household, or renews it."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        answer = super().get_route_handler()

        async def with_cookie(request: Request) -> Response:
            response = await answer(request)
            if isinstance(response, HTMLResponse):  # A browser asks for the manifest without its cookies.
                response.headers["Cache-Control"] = "private, no-cache"
                response.set_cookie(
                    DEVICE_COOKIE,
                    device_cookie_of(request) or tokens.new_token(),
                    max_age=limits.COOKIE_SECONDS,
                    secure=request.url.scheme == "https",
                    httponly=True,
                    samesite="lax",
                )
            return response

        return with_cookie


router = APIRouter(include_in_schema=False, route_class=_PageRoute)
READ = ["GET", "HEAD"]


def html_response(page: str) -> HTMLResponse:
    return HTMLResponse(page, headers={"Vary": "Accept-Language, Cookie"})


@router.api_route("/", methods=READ)
async def box(caller: AnyCaller) -> Response:
    return html_response(pages.box(caller.language))


@router.api_route("/games/{game_id}", methods=READ)
async def set_up(game_id: str, caller: AnyCaller) -> Response:
    try:
        game = find_game(game_id)
    except Refusal as refusal:
        raise NotFound(refusal.reason) from None
    if description_of(game).is_daily:  # It has nothing to set up.
        raise NotFound(Text("There is nothing at this address."))
    return html_response(await in_a_thread(partial(pages.set_up, caller.language, game)))


@router.api_route("/tables/{table_id}", methods=READ)
async def table(table_id: str, app: App, caller: AnyCaller) -> Response:
    game = find_game((await app.get_state(caller, table_id))["game"])
    return html_response(await in_a_thread(partial(pages.table, caller.language, game)))


@router.api_route("/analysis/{game_id}", methods=READ)
async def analysis(game_id: str, caller: AnyCaller) -> Response:
    try:
        page = await in_a_thread(partial(pages.analysis, caller.language, find_game(game_id)))
    except Refusal as refusal:
        raise NotFound(refusal.reason) from None
    return html_response(page)


@router.api_route("/lab", methods=READ)
async def lab(caller: AnyCaller) -> Response:
    return html_response(labs.page(caller.language))


@router.api_route("/labs/{game_id}.{language}.js", methods=READ)
async def lab_figures(game_id: str, language: str) -> Response:
    game = next((game for game in labs.games() if game.id == game_id and language in LANGUAGES), None)
    if not (game and (figures := await in_a_thread(partial(labs.figures, language, game)))):
        raise NotFound(Text("There is nothing at this address."))
    return Response(figures, media_type="text/javascript", headers={"Cache-Control": "no-cache"})


@router.api_route("/daily", methods=READ)
async def daily(caller: AnyCaller) -> Response:
    return html_response(pages.daily(caller.language))


@router.api_route("/pad", methods=READ)
async def pad(caller: AnyCaller) -> Response:
    return html_response(pages.pad(caller.language))


@router.api_route("/join", methods=READ)
async def join(caller: AnyCaller) -> Response:
    return html_response(pages.join(caller.language))


@router.api_route("/family", methods=READ)
async def family(caller: AnyCaller) -> Response:
    return html_response(pages.family(caller.language))


@router.api_route("/shelf", methods=READ)
async def shelf(caller: AnyCaller) -> Response:
    return html_response(pages.shelf(caller.language))


@router.api_route("/history", methods=READ)
async def history(caller: AnyCaller) -> Response:
    return html_response(pages.history(caller.language))


@router.api_route("/evening", methods=READ)
async def evening(caller: AnyCaller) -> Response:
    return html_response(pages.evening(caller.language))


@router.api_route("/print", methods=READ)
async def print_choice(caller: AnyCaller) -> Response:
    return html_response(printing.choice(caller.language))


@router.api_route("/print/rules", methods=READ)
def booklet(caller: AnyCaller) -> Response:
    return html_response(printing.booklet(caller.language))


@router.api_route("/print/sheets", methods=READ)
def score_sheets(caller: AnyCaller) -> Response:
    return html_response(printing.score_sheets(caller.language))


@router.api_route("/print/boards", methods=READ)
def boards(caller: AnyCaller) -> Response:
    return html_response(printing.boards(caller.language))


@router.api_route("/print/puzzles", methods=READ)
def puzzle_cards(caller: AnyCaller) -> Response:
    return html_response(printing.puzzle_cards(caller.language))


@router.api_route("/print/lab", methods=READ)
async def worksheet(caller: AnyCaller) -> Response:
    return html_response(labs.worksheet(caller.language))


@router.api_route("/manifest.json", methods=READ)
async def manifest(caller: AnyCaller) -> Response:
    return JSONResponse(home_screen.manifest(caller.language), media_type="application/manifest+json")
