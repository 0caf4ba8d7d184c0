"""Tables on disk. A table is how it was set up, and an append-only log keyed by (table, seq)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from stoher.engine import Refusal, Step, Text

# The newest migration. Knowing it here saves importing Alembic at every start.
SCHEMA_REVISION = "0001"
MIGRATIONS = Path(__file__).parent / "migrations"
FILE_NAME = "tables.sqlite"

metadata = sa.MetaData()
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("token_hash", sa.String, nullable=False),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("seats", sa.JSON, nullable=False),
    sa.Column("names", sa.JSON, nullable=False),
    sa.Column("real_dice", sa.Boolean, nullable=False),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
)
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("action", sa.String, nullable=False),
    sa.Column("dice", sa.JSON, nullable=False),
    sa.Column("typed", sa.Boolean, nullable=False),
)


class Overtaken(Exception):
    """Another writer added this entry first."""


@dataclass(frozen=True)
class SetUp:
    id: str
    token_hash: str
    game: str
    revision: int
    options: Mapping[str, object]
    seats: Sequence[str]
    names: Sequence[str | None]
    real_dice: bool


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        self.engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)))
        sa.event.listen(self.engine, "connect", _make_durable)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._migrate()
        except (OSError, sa.exc.DBAPIError) as error:
            cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error.strerror
            raise Refusal(
                Text("The saved games in {path} cannot be opened: {cause}.", path=str(path), cause=str(cause))
            ) from error

    def add(self, set_up: SetUp) -> None:
        with self.engine.begin() as connection:
            connection.execute(tables.insert(), vars(set_up) | {"created": datetime.now(UTC)})

    def set_up(self, table_id: str) -> SetUp | None:
        columns = [column for column in tables.c if column.name != "created"]
        with self.engine.connect() as connection:
            row = connection.execute(sa.select(*columns).where(tables.c.id == table_id)).first()
        return None if row is None else SetUp(*row)

    def append(self, table_id: str, seq: int, entry: Step) -> None:
        """Returns once the entry is on disk."""
        try:
            with self.engine.begin() as connection:
                connection.execute(entries.insert(), {"table_id": table_id, "seq": seq, **entry._asdict()})
        except sa.exc.IntegrityError as error:
            raise Overtaken from error

    def entries_after(self, table_id: str, seq: int) -> list[Step]:
        query = (
            sa.select(entries.c.seat, entries.c.action, entries.c.dice, entries.c.typed)
            .where(entries.c.table_id == table_id, entries.c.seq > seq)
            .order_by(entries.c.seq)
        )
        with self.engine.connect() as connection:
            return [
                Step(seat, action, tuple(dice), typed)
                for seat, action, dice, typed in connection.execute(query)
            ]

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        with self.engine.connect() as connection:
            versioned = sa.inspect(connection).has_table("alembic_version")
            found = (
                connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None
            )
            if found == SCHEMA_REVISION:
                return
            if found and found > SCHEMA_REVISION:
                raise Refusal(
                    Text("The saved games come from a newer version of stoher. Update it to open them.")
                )
            from alembic import command, config

            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            # Python's driver opens no transaction for CREATE TABLE, and half a migration cannot be resumed.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(settings, "head")
            connection.commit()


def _make_durable(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
