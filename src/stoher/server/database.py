"""Opening the database: SQLite in a folder, or PostgreSQL by its URL, migrated to this version."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa

from stoher.engine import Refusal, Text
from stoher.server import schema

MIGRATIONS = Path(__file__).parent / "migrations"
FILE_NAME = "tables.sqlite"
_MIGRATION_LOCK = int.from_bytes(b"stoher")
# Without these, a database that has vanished from the network would be awaited for many minutes.
_POSTGRESQL_PATIENCE = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "20000"}


def open_database(place: Path | str) -> sa.Engine:
    """`place` is a folder or a URL."""
    url = _url(place)
    try:
        engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=is_shared(url))
    except ImportError:
        raise Refusal(Text('PostgreSQL needs one more package: pip install ".[postgresql]"')) from None
    try:
        if not is_shared(url):
            sa.event.listen(engine, "connect", _make_durable)
            Path(shown(url)).parent.mkdir(parents=True, exist_ok=True)
        with engine.connect() as connection:
            _migrate(connection)
    except (OSError, sa.exc.DBAPIError) as error:
        cause = str(error.orig if isinstance(error, sa.exc.DBAPIError) else error.strerror).partition("\n")[0]
        raise Refusal(
            Text("The saved games in {path} cannot be opened: {cause}.", path=shown(url), cause=cause)
        ) from error
    finally:
        engine.dispose()
    return engine


def is_shared(url: sa.URL) -> bool:
    return url.get_backend_name() == "postgresql"


def shown(url: sa.URL) -> str:
    """Where the games are, without any password."""
    return str(url.set(drivername="postgresql", query={})) if is_shared(url) else str(url.database)


def _url(place: Path | str) -> sa.URL:
    if isinstance(place, Path):
        return sa.URL.create("sqlite", database=str(place / FILE_NAME))
    try:
        url = sa.make_url(place)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg", query=_POSTGRESQL_PATIENCE | dict(url.query))
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return sa.URL.create("sqlite", database=url.database)
    # The URL is not repeated, since it may hold a password.
    raise Refusal(Text("Name the database as postgresql://USER@HOST/NAME or sqlite:///FILE."))


def _migrate(connection: sa.Connection) -> None:
    if _is_up_to_date(connection):
        return
    from alembic import command, config

    if is_shared(connection.engine.url):
        # Several servers may start at once.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    else:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # Python's driver opens no transaction for CREATE TABLE, and half a migration cannot be resumed.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
    connection.commit()


def _is_up_to_date(connection: sa.Connection) -> bool:
    versioned = sa.inspect(connection).has_table("alembic_version")
    found = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None
    if found and found > schema.REVISION:
        raise Refusal(Text("The saved games come from a newer version of stoher. Update it to open them."))
    return found == schema.REVISION


def _make_durable(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the drive's own cache.
    connection.execute("PRAGMA foreign_keys = ON")
