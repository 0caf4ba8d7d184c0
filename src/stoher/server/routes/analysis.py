"""The analysis board. Nothing of it is kept on the server."""

from typing import Annotated, Any

from fastapi import Request
from pydantic import Field

from stoher.analysis import Analysis, Setup
from stoher.analysis.lines import Report
from stoher.app.analysis import data
from stoher.app.data import SavedFile
from stoher.server.dependencies import AnyCaller, App, HomeCaller, HomeTokenCaller
from stoher.server.limits import ANALYSIS, FILES
from stoher.server.routes.common import TABLE, Body, TableId, api_router
from stoher.server.routes.files import TAKES_A_FILE, FileName
from stoher.server.routes.tables import ActionText, Face

router = api_router()


class Start(Body):
    game: str
    options: dict[str, Any] = Field({})


class Place(Start):
    steps: list[dict[str, Any]] = Field([], description="From the start, as in a record's log.")


class Attempt(Place):
    actions: list[ActionText] = Field([])
    dice: list[Face] | None = None


class Question(Place):
    effort: Annotated[int, Field(ge=0)] = 0
    without: list[ActionText] = Field([])


class Side(Place):
    seat: int


class Relay(Place):
    reports: list[Report] = Field([])


class Try(Relay):
    action: ActionText
    better: ActionText


class AtStep(Body):
    step: int | None = None


class SetPosition(Body):
    game: str
    setup: Setup
    tidy: bool = False


class Saving(Body):
    analysis: Analysis
    format: str | None = None


@router.post(ANALYSIS)
async def begin_analysis(body: Start, app: App, caller: AnyCaller) -> Analysis:
    """An analysis with no moves."""
    return await app.analysis.begin_analysis(caller, body.game, body.options)


@router.post(FILES + "/{number}/analysis", openapi_extra=TAKES_A_FILE)
async def analyse_game(
    number: int, request: Request, app: App, caller: AnyCaller, name: FileName = ""
) -> Analysis:
    """One game of a file, with its comments and variations."""
    return await app.analysis.analyse_game(caller, await request.body(), number, name)


@router.post(f"{TABLE}/analysis")
async def analyse_table(
    table_id: TableId, body: AtStep, app: App, caller: HomeTokenCaller
) -> data.TableAnalysis:
    """A table's game. For one of its players, that counts as a hint until it is over."""
    return await app.analysis.analyse_table(caller, table_id, body.step)


@router.post(f"{ANALYSIS}/setup", include_in_schema=False)
async def check_setup(body: SetPosition, app: App, caller: AnyCaller) -> data.CheckedSetup:
    return await app.analysis.check_setup(caller, body.game, body.setup, body.tidy)


@router.post(f"{ANALYSIS}/moves")
async def try_moves(body: Attempt, app: App, caller: AnyCaller) -> data.TriedMoves:
    """Play some actions in a position."""
    return await app.analysis.try_moves(caller, body.game, body.options, body.steps, body.actions, body.dice)


@router.post(f"{ANALYSIS}/lines")
async def find_lines(body: Question, app: App, caller: HomeCaller) -> data.EngineLines:
    """The engine's best three lines in a position."""
    return await app.analysis.find_lines(
        caller, body.game, body.options, body.steps, body.effort, body.without
    )


@router.post(f"{ANALYSIS}/relay", include_in_schema=False)
async def relay_lines(body: Relay, app: App, caller: HomeCaller) -> data.RelayedLines:
    return await app.analysis.relay_lines(caller, body.game, body.options, body.steps, body.reports)


@router.post(f"{ANALYSIS}/mistakes", include_in_schema=False)
async def find_mistakes(body: Side, app: App, caller: HomeCaller) -> data.MistakesProgress:
    return await app.analysis.find_mistakes(caller, body.game, body.options, body.steps, body.seat)


@router.post(f"{ANALYSIS}/verdict", include_in_schema=False)
async def judge_move(body: Try, app: App, caller: HomeCaller) -> data.JudgedMove:
    return await app.analysis.judge_move(
        caller, body.game, body.options, body.steps, body.action, body.better, body.reports
    )


@router.post(f"{ANALYSIS}/file")
async def save_analysis(body: Saving, app: App, caller: AnyCaller) -> SavedFile:
    """An analysis as a file's name and text."""
    return await app.analysis.save_analysis(caller, body.analysis, body.format)
