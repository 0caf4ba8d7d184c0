"""Households' facts in a database. `stoher.app.protocols.FactStore` says what each function promises."""

from collections.abc import Iterator, Sequence
from functools import cache

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from stoher.app.household.facts import Fact, HouseholdId, News, newest_of
from stoher.server.storage.schema import facts, listings

_KEYS_AT_ONCE = 500  # A statement takes only so many values.
_HOUSEHOLD, _NAME = sa.bindparam("owner", type_=sa.String), sa.bindparam("list", type_=sa.String)
_KEYS: sa.BindParameter[list[str]] = sa.bindparam("keys", expanding=True)

_ALL = sa.select(facts.c.text).where(facts.c.household == _HOUSEHOLD)
_SOME = _ALL.where(facts.c.key.in_(_KEYS))
_STAMPS = _SOME.with_only_columns(facts.c.key, facts.c.stamp)
_IN_LIST = sa.and_(listings.c.household == _HOUSEHOLD, listings.c.name == _NAME)
_LIST = (
    sa.select(facts.c.text)
    .select_from(listings)
    .join(facts, sa.and_(facts.c.household == listings.c.household, facts.c.key == listings.c.key))
    .where(_IN_LIST)
    .order_by(listings.c.place, listings.c.key)
)
_ANY_IN_LIST = sa.select(listings.c.key).where(_IN_LIST).order_by(listings.c.place).limit(1)
_UNLIST = listings.delete().where(listings.c.household == _HOUSEHOLD, listings.c.key.in_(_KEYS))


def put(connection: sa.Connection, news: News) -> None:
    for household in sorted(news):  # Servers that take their locks in the same order cannot deadlock.
        by_key = {fact.key: fact for fact in newest_of(news[household])}
        for keys in _batches(list(by_key)):
            _put(connection, household, [by_key[key] for key in keys])


def get(connection: sa.Connection, household: HouseholdId, keys: Sequence[str] | None) -> list[Fact]:
    if keys is None:
        return _read(connection, _ALL, owner=household)
    batches = _batches([key for key in keys if key.isprintable()])
    return [fact for some in batches for fact in _read(connection, _SOME, owner=household, keys=some)]


def listed(connection: sa.Connection, household: HouseholdId, name: str, most: int | None) -> list[Fact]:
    return _read(connection, _LIST.limit(most), owner=household, list=name) if name.isprintable() else []


def lists_in_use(connection: sa.Connection, household: HouseholdId, names: Sequence[str]) -> set[str]:
    return {name for name in names if connection.scalar(_ANY_IN_LIST, {"owner": household, "list": name})}


def delete(connection: sa.Connection, household: HouseholdId) -> None:
    for table in (listings, facts):
        connection.execute(table.delete().where(table.c.household == household))


def _put(connection: sa.Connection, household: HouseholdId, new: Sequence[Fact]) -> None:
    rows = [{"household": household, "key": fact.key, "stamp": fact.stamp, "text": fact.text} for fact in new]
    connection.execute(_keep_the_greater(connection.dialect.name), rows)
    stored = connection.execute(_STAMPS, {"owner": household, "keys": [fact.key for fact in new]})
    stamps = {row.key: row.stamp for row in stored}
    kept = [fact for fact in new if stamps[fact.key] == fact.stamp]
    connection.execute(_UNLIST, {"owner": household, "keys": [fact.key for fact in kept]})
    places = [
        {"household": household, "key": fact.key, "name": name, "place": -rank}
        for fact in kept
        for name, rank in fact.listings.items()
    ]
    if places:
        connection.execute(listings.insert(), places)


@cache
def _keep_the_greater(dialect: str) -> sa.Executable:
    insert = sqlite.insert(facts) if dialect == "sqlite" else postgresql.insert(facts)
    return insert.on_conflict_do_update(
        index_elements=facts.primary_key,
        set_={"stamp": insert.excluded.stamp, "text": insert.excluded.text},
        where=facts.c.stamp < insert.excluded.stamp,
    )


def _read(connection: sa.Connection, query: sa.Executable, **values: object) -> list[Fact]:
    return [Fact.from_text(text) for text in connection.scalars(query, values)]


def _batches(keys: Sequence[str]) -> Iterator[Sequence[str]]:
    return (keys[start : start + _KEYS_AT_ONCE] for start in range(0, len(keys), _KEYS_AT_ONCE))
