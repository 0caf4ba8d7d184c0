"""What the application needs from its host: a store, a runner and a clock."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from stoher import ai
from stoher.app.caller import Client
from stoher.app.household.facts import NO_NEWS, Fact, HouseholdId, News
from stoher.app.seating import Seating
from stoher.app.table import SetUp, Table
from stoher.app.tokens import TokenHash
from stoher.engine import Game, Seat, Step
from stoher.engine.notes import Notes
from stoher.opponents import Question

T = TypeVar("T")


class StoredTable(NamedTuple):
    set_up: SetUp
    seating: Seating
    entries: list[Step]


class CodeTarget(NamedTuple):
    """A code with a seat moves that seat to another device. One without is an invitation."""

    table_id: str
    seat: Seat | None


class FactStore(Protocol):
    """Keeps each household's facts, and shows each fact in the lists that its `listings` name."""

    async def put_facts(self, news: News) -> None:
        """All in one write. A fact replaces the one with its key only if its stamp is greater."""

    async def get_facts(self, household: HouseholdId, keys: Sequence[str] | None = None) -> list[Fact]:
        """Those with these keys, or else all, in any order."""

    async def list_facts(self, household: HouseholdId, name: str, most: int | None = None) -> list[Fact]:
        """The top of one list: by falling rank, and then by key. It must not read the rest."""

    async def lists_in_use(self, household: HouseholdId, names: Sequence[str]) -> set[str]:
        """Which of these lists are not empty."""


class Store(FactStore, Protocol):
    """Keeps each table as its set-up, its seating, and a log of entries that only grows.

    A write returns once it is safe, and changes nothing if it fails. Any method may raise `Unavailable`.
    Reading a table that does not exist raises `NotFound`. The `news` of a table is a part of the same write.
    """

    # Whether its tables last as long as its households. If not, a household is told of every move.
    keeps_tables: bool

    async def add(self, table: Table, news: News = NO_NEWS) -> None:
        """Store a new table. One made from a file already has entries, and may have notes."""

    async def append(self, table: Table, news: News = NO_NEWS) -> None:
        """Store the last entry. Raise `WriteConflict` if its seq is taken, or the seating has changed."""

    async def save_seating(
        self,
        table: Table,
        news: News = NO_NEWS,
        *,
        rematch: Table | None = None,
        revoke_codes: Seat | None = None,
    ) -> None:
        """Raise `WriteConflict` unless the seating is exactly one version newer than the stored one.

        In the same write, add the table of a `rematch`, or delete the codes that would move a seat.
        """

    async def delete(self, table_id: str, news: News = NO_NEWS) -> None: ...

    async def load(self, table_id: str, after: int = 0) -> StoredTable:
        """With only the entries after that seq."""

    async def notes_of(self, table_id: str) -> Notes:
        """A file's tags and comments. They may be long, so `load` leaves them out."""

    async def host_of(self, table_id: str) -> TokenHash:
        """This works even for a table that is too damaged to load."""

    async def going_on_by_themselves(self) -> list[str]:
        """The ids of the tables where the computer is to move, or a clock is running."""

    async def note_pulse(self, now: float) -> float:
        """Move the one `Pulse` that all hosts share on to this moment, and return how much time is `lost`."""

    async def issue_code(self, target: CodeTarget, now: float, expires: float) -> str:
        """If the target has a code that has not expired, extend that one."""

    async def find_code(self, code: str, now: float) -> CodeTarget | None: ...


class Runner(Protocol):
    """Does slow work where it holds up nobody. It may raise `TooMany` if a client asks for too much."""

    async def choose_move(self, question: Question, client: Client) -> ai.Advice:
        """For the computer's turn. A weaker level may answer while the right one is being prepared."""

    async def find_hint(self, question: Question, client: Client) -> ai.Advice:
        """Unlike a move, a hint always waits for the level that was asked for."""

    async def run(self, work: Callable[[], T], client: Client) -> T:
        """For work that may take seconds, such as reading a file. No table is locked meanwhile."""

    async def run_briefly(self, work: Callable[[], T], client: Client) -> T:
        """For replaying a game, which is quick unless the game is long. Its table may be locked meanwhile."""

    async def prepare(self, rules: type[Game]) -> None:
        """Compile or load this game's player, if this host does that ahead of need."""

    async def readiness(self, rules: type[Game]) -> float:
        """How far the preparing has got, from 0 to 1."""


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970, so that a stored time still means something after a restart."""

    async def sleep(self, seconds: float) -> None: ...
