"""What the device stores. A change to these shapes needs a new version in `scripts/database.js`."""

import json
from dataclasses import asdict
from typing import Any

from stoher.app.clocks import Interruption
from stoher.app.household.facts import News, newest_of
from stoher.app.seating import Proposal, Seating
from stoher.app.table import SetUp, Table
from stoher.engine import Step
from stoher.engine.dice import checked_faces
from stoher.engine.time_control import TimeControl

Row = dict[str, Any]

# What reading a damaged row can raise.
DAMAGE = (KeyError, TypeError, ValueError)


def table_row(table: Table) -> Row:
    """What only Python reads is kept as text, so that JavaScript cannot round a number in it."""
    return {
        "id": table.id,
        "game": table.set_up.game,
        "version": table.seating.version,
        "setUp": json.dumps(asdict(table.set_up)),
        "seating": json.dumps(asdict(table.seating)),
    }


def set_up_in(row: Row) -> SetUp:
    fields = json.loads(row["setUp"])
    clock = fields.get("clock") and TimeControl(tuple(fields["clock"][0]), *fields["clock"][1:])
    return SetUp(**fields | {"clock": clock})


def seating_in(row: Row) -> Seating:
    fields = json.loads(row["seating"])
    parts = {"proposal": Proposal, "interruption": Interruption}
    return Seating(
        **fields | {name: part(**fields[name]) for name, part in parts.items() if fields.get(name)}
    )


def entry_row(table_id: str, seq: int, entry: Step) -> Row:
    return {"table": table_id, "seq": seq, **entry._asdict()}


def entries_in(rows: list[Row], after: int = 0) -> list[Step]:
    for seq, row in enumerate(rows, start=after + 1):
        if row["seq"] != seq:
            raise ValueError(f"Entry {seq} is missing.")
    return [
        Step(
            row["seat"],
            row["action"],
            checked_faces(row["dice"]),
            row["typed"],
            row["by_computer"],
            row.get("clock"),
            row.get("at"),
        )
        for row in rows
    ]


def fact_rows(news: News) -> list[Row]:
    """A rank is negated, since IndexedDB reads many rows at once only in rising order."""
    return [
        {
            "key": fact.key,
            "stamp": fact.stamp,
            "text": fact.text,
            "listings": [[name, -rank] for name, rank in fact.listings.items()],
        }
        for fact in newest_of(fact for facts in news.values() for fact in facts)
    ]
