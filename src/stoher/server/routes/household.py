"""The household of the browser that asks. These routes serve the page, and may change."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from stoher.app.household import data
from stoher.server.dependencies import App, HomeCaller, Limits
from stoher.server.limits import HOUSEHOLD_FILES
from stoher.server.routes.common import Body, TableId
from stoher.server.routes.files import download

router = APIRouter(include_in_schema=False)

HOME = "/api/household"
PERSON = HOME + "/people/{person}"
GAME = HOME + "/games/{table}"
RULES = HOME + "/rules/{game}"
PAD = HOME + "/pads/{pad}"
EVENING = HOME + "/evening"


class Name(Body):
    name: str


class NameAndColour(Name):
    colour: int


class SmallChild(Body):
    is_small_child: bool


class Double(Body):
    double: str


class Steps(Body):
    steps: int


class NamedRules(Name):
    players: int
    options: dict[str, Any]


class PutAway(Body):
    is_away: bool = True


class Answer(Body):
    answer: str | None = None


class NewPad(Body):
    names: list[str]
    game: str | None = None
    lowest_wins: bool = False


class Entry(Body):
    row: int
    seat: int
    points: int | None


class Programme(Body):
    games: list[str]


class Plan(Programme):
    seats: list[str]
    names: list[str | None]
    minutes: int
    no_stakes: bool = False


class Hints(Body):
    hints: bool = True


@router.get(HOME)
async def get_overview(app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.get_overview(caller)


@router.post(f"{HOME}/people")
async def add_person(body: Name, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.add_person(caller, body.name)


@router.post(PERSON)
async def change_person(person: str, body: NameAndColour, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.change_person(caller, person, body.name, body.colour)


@router.post(f"{PERSON}/small-child")
async def mark_small_child(person: str, body: SmallChild, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.mark_small_child(caller, person, body.is_small_child)


@router.post(f"{PERSON}/doubles")
async def join_people(person: str, body: Double, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.join_people(caller, person, body.double)


@router.post(f"{PERSON}/games")
async def claim_games(person: str, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.claim_games(caller, person)


@router.post(f"{PERSON}/head-start")
async def give_head_start(person: str, body: Steps, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.give_head_start(caller, person, body.steps)


@router.delete(PERSON)
async def remove_person(person: str, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.remove_person(caller, person)


@router.post(RULES)
async def save_rules(game: str, body: NamedRules, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.save_rules(caller, game, **dict(body))


@router.delete(RULES)
async def remove_rules(game: str, name: str, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.remove_rules(caller, game, name)


@router.post(f"{GAME}/resume")
async def resume_game(table_id: TableId, app: App, caller: HomeCaller, rate_limits: Limits) -> data.Resumed:
    with rate_limits.tables.charging_for_success(caller.client):
        resumed = await app.household.resume_game(caller, table_id)
    if resumed["id"] == table_id:  # No table had to be made for it.
        rate_limits.tables.refund(caller.client)
    return resumed


@router.post(f"{GAME}/seats")
async def find_seats(table_id: TableId, app: App, caller: HomeCaller) -> data.FoundSeats:
    return await app.household.find_seats(caller, table_id)


@router.get(f"{GAME}/small-children")
async def find_small_children(table_id: TableId, app: App, caller: HomeCaller) -> data.ChildrensSeats:
    return await app.household.find_small_children(caller, table_id)


@router.post(f"{GAME}/put-away")
async def put_away(table_id: TableId, body: PutAway, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.put_away(caller, table_id, body.is_away)


@router.get(f"{GAME}/achievements")
async def get_achievements(table_id: TableId, app: App, caller: HomeCaller) -> data.Achievements:
    return await app.household.get_achievements(caller, table_id)


@router.get(f"{HOME}/games")
async def list_history(
    app: App,
    caller: HomeCaller,
    person: str | None = None,
    game: str | None = None,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> data.GameList:
    return await app.household.list_history(caller, person, game, skip)


@router.get(f"{HOME}/statistics")
async def get_statistics(app: App, caller: HomeCaller) -> data.Statistics:
    return await app.household.get_statistics(caller)


@router.get(f"{HOME}/days")
async def get_days(today: str, app: App, caller: HomeCaller) -> data.Days:
    return await app.household.get_days(caller, today)


@router.post(HOME + "/answers/{puzzle}")
async def note_answer(puzzle: str, body: Answer, app: App, caller: HomeCaller) -> data.FoundAnswers:
    return await app.household.note_answer(caller, puzzle, body.answer)


@router.post(f"{HOME}/pads")
async def begin_pad(body: NewPad, app: App, caller: HomeCaller, rate_limits: Limits) -> data.Pad:
    with rate_limits.tables.charging_for_success(caller.client):
        return await app.household.begin_pad(caller, **dict(body))


@router.get(PAD)
async def get_pad(pad: str, app: App, caller: HomeCaller) -> data.Pad:
    return await app.household.get_pad(caller, pad)


@router.post(f"{PAD}/entries")
async def write_on_pad(pad: str, body: Entry, app: App, caller: HomeCaller) -> data.Pad:
    return await app.household.write_on_pad(caller, pad, **dict(body))


@router.post(f"{PAD}/finish")
async def finish_pad(pad: str, app: App, caller: HomeCaller) -> data.Pad:
    return await app.household.finish_pad(caller, pad)


@router.delete(PAD)
async def delete_pad(pad: str, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.delete_pad(caller, pad)


@router.post(EVENING)
async def begin_evening(body: Plan, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.begin_evening(caller, **dict(body))


@router.post(f"{EVENING}/programme")
async def change_programme(body: Programme, app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.change_programme(caller, body.games)


@router.delete(EVENING)
async def end_evening(app: App, caller: HomeCaller) -> data.Overview:
    return await app.household.end_evening(caller)


@router.post(f"{EVENING}/table")
async def play_evening(body: Hints, app: App, caller: HomeCaller, rate_limits: Limits) -> data.Resumed:
    with rate_limits.tables.charging_for_success(caller.client):
        return await app.household.play_evening(caller, body.hints)


@router.get(f"{HOME}/file")
async def save_household(app: App, caller: HomeCaller) -> Response:
    return download(await app.household.save_household(caller), "application/json")


@router.post(f"{HOUSEHOLD_FILES}/merge")
async def merge_household(
    request: Request, app: App, caller: HomeCaller, rate_limits: Limits, only_look: bool = False
) -> data.Merged:
    rate_limits.merged_megabytes.take(caller.client, len(content := await request.body()) / 2**20)
    return await app.household.merge_household(caller, content, only_look)


@router.post(f"{HOUSEHOLD_FILES}/local-storage")
async def take_over(request: Request, app: App, caller: HomeCaller, rate_limits: Limits) -> data.Overview:
    rate_limits.merged_megabytes.take(caller.client, len(content := await request.body()) / 2**20)
    return await app.household.take_over(caller, content)
