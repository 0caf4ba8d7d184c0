"""What the public routes answer. These only describe: a state is encoded far more quickly by `state.py`."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from stoher.server.company import Matter


class Open(BaseModel):
    """Other fields serve the page, and may change."""

    model_config = ConfigDict(extra="allow")


class Event(Open):
    kind: str
    text: str


class Result(Open):
    headline: str
    why: str


class Proposal(Open):
    matter: Matter
    by: int
    agreed: list[int]
    declined_by: int | None
    size: str | None = Field(description="Of a concession: single, gammon or backgammon.")


class State(Open):
    id: str
    seq: int = Field(description="Counts the table's entries, undos included.")
    version: int = Field(description="Counts the changes to seats and settings.")
    game: str
    options: dict[str, Any]
    seats: list[str] = Field(description="For each seat: human, open or a computer player.")
    names: list[str]
    mine: list[int] = Field(description="The seats that the token holds.")
    unseated: bool = Field(description="Whether the host has freed the seat that the token held.")
    declined: list[int] = Field(description="At a rematch, the seats whose people have declined it.")
    to_move: int | None
    prompt: str | None
    actions: list[str] = Field(description="Empty unless one of your seats is to move.")
    events: list[Event] = Field(description="What the last action did.")
    scores: list[float]
    resigned: list[int]
    over: bool
    winners: list[int]
    result: Result | None
    proposal: Proposal | None
    table: dict[str, Any] = Field(description="The game's own position.")


class NextTable(Open):
    id: str


class HostedTable(NextTable):
    token: str


class FoundTable(NextTable):
    seat: int | None = Field(description="The seat that the code moves, if it moves one.")


class TakenSeat(Open):
    seat: int
    token: str


class Invitation(Open):
    link: str
    code: str


class Hint(Open):
    seq: int
    action: str
    label: str
    why: str


class Deleted(Open):
    deleted: str


class Health(Open):
    status: str


class Problem(Open):
    detail: str = Field(description="The cause, in the reader's language.")
