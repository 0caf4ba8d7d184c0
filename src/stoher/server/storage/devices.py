"""Which household each browser belongs to. `server/devices.py` says what that means."""

from typing import NamedTuple

import sqlalchemy as sa

from stoher.app.household.facts import HouseholdId
from stoher.server.storage import facts
from stoher.server.storage.schema import devices, tables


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


def move(connection: sa.Connection, row: Row, household: HouseholdId) -> None:
    """The last device to leave a household takes its facts and its tables along."""
    put(connection, row._replace(household=household))
    if in_household(connection, row.household):
        return
    is_its_table = sa.cast(tables.c.households, sa.Text).contains(row.household)
    query = sa.select(tables.c.id, tables.c.households).where(is_its_table).with_for_update()
    for table_id, before in connection.execute(query).all():
        after = {token: household if each == row.household else each for token, each in before.items()}
        change = {"households": after, "version": tables.c.version + 1}
        connection.execute(tables.update().where(tables.c.id == table_id).values(change))
    facts.put(connection, {household: facts.get(connection, row.household, None)})
    facts.delete(connection, row.household)


def _where(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> list[Row]:
    query = sa.select(*devices.c[Row._fields]).where(condition).order_by(devices.c.added, devices.c.id)
    return [Row(*row) for row in connection.execute(query)]
