"""Which household each browser belongs to. `server/devices.py` says what that means."""

from typing import NamedTuple

import sqlalchemy as sa

from stoher.app.household.facts import HouseholdId
from stoher.server.storage.schema import devices


class Row(NamedTuple):
    id: str
    household: HouseholdId
    label: str
    added: int
    code: str | None = None
    expires: int | None = None


def get(connection: sa.Connection, device_id: str) -> Row | None:
    return next(iter(_where(connection, devices.c.id == device_id)), None)


def in_household(connection: sa.Connection, household: HouseholdId) -> list[Row]:
    return _where(connection, devices.c.household == household)


def with_code(connection: sa.Connection, code: str, now: int) -> Row | None:
    return next(iter(_where(connection, sa.and_(devices.c.code == code, devices.c.expires > now))), None)


def use_code(connection: sa.Connection, code: str) -> bool:
    """Of two devices that try at once, only one succeeds."""
    return bool(connection.execute(devices.update().where(devices.c.code == code).values(code=None)).rowcount)


def set_code(connection: sa.Connection, row: Row) -> None:
    """A device that has just been removed does not come back by this."""
    new_code = devices.update().where(devices.c.id == row.id).values(code=row.code, expires=row.expires)
    if not connection.execute(new_code).rowcount:
        put(connection, row)


def put(connection: sa.Connection, row: Row) -> None:
    connection.execute(devices.delete().where(devices.c.id == row.id))
    connection.execute(devices.insert(), row._asdict())


def _where(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> list[Row]:
    query = sa.select(*devices.c[Row._fields]).where(condition).order_by(devices.c.added, devices.c.id)
    return [Row(*row) for row in connection.execute(query)]
