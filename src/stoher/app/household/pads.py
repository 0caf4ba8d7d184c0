"""Score pads, for games that are played with the real box.

A pad is a game of the household that has no table. Each of its entries is a fact of its own, so two devices
can write on one pad at once.
"""

import secrets
from collections.abc import Sequence
from typing import cast

from stoher.app import limits
from stoher.app.errors import NotFound
from stoher.app.household import data, facts, kinds, wording
from stoher.app.household.facts import Fact, edited
from stoher.app.household.home import Home
from stoher.app.names import unique_names
from stoher.app.seating import HUMAN
from stoher.engine import Refusal, Text
from stoher.engine.names import checked_names
from stoher.parts.paper import TOTAL, Row
from stoher.registry import description_of, find_game
from stoher.words import worded


async def begin(home: Home, game_id: str | None, names: Sequence[str], lowest_wins: bool) -> str:
    """Returns its id."""
    rules = find_game(game_id) if game_id else None
    if rules and (rules.kind == "matchsticks" or description_of(rules).is_daily):
        raise Refusal(Text("{game} has no score to keep.", game=rules.name))
    if not 0 < len(names) <= kinds.MOST_SEATS:
        raise Refusal(Text("A score pad is for 1 to {most} players.", most=kinds.MOST_SEATS))
    checked = [name for name in unique_names(checked_names(names, len(names))) if name]
    if len(checked) < len(names):
        raise Refusal(Text("Type a name."))
    people = await home.people()
    players = [
        kinds.Player(
            player=HUMAN,
            name=name,
            person=person.id if (person := people.find_or_add(name)) else None,
            score=0,
            standing=0,
            has_won=False,
            has_resigned=False,
        )
        for name in checked
    ]
    game = kinds.Game(
        game=rules.id if rules else kinds.ANY_GAME,
        kind="dice",  # Whatever was played, its result is a score.
        options={"lowest_wins": lowest_wins},
        day=None,
        status="unplayed",
        time=home.now,
        players=players,
        marks=["score-pad"],
        allows_hints=False,
        keeps_records=False,
    )
    pad = Fact(f"game:{kinds.PAD_PREFIX}{secrets.token_hex(10)}", home.now, game)
    await home.put([*people.changes, pad])
    return pad.id


async def write(home: Home, pad_id: str, row: int, seat: int, points: int | None) -> None:
    """`None` rubs an entry out. A finished pad can be corrected too, and its result follows."""
    pad = await _find(home, pad_id)
    rows = await _rows(home, pad)
    if row not in range(len(rows)) or rows[row][0].follows or seat not in range(len(pad.value["players"])):
        raise Refusal(Text("The pad has no such box."))
    if points is not None and not (type(points) is int and abs(points) <= limits.PAD_POINTS):
        raise Refusal(Text("Points are a whole number, of at most {most}.", most=limits.PAD_POINTS))
    key = f"points:{pad_id}:{row}:{seat}"
    entry = kinds.Points(pad=pad_id, row=row, seat=seat, points=points)
    await home.put([edited(key, entry, home.now, (await home.get_many([key])).values())])
    await add_up(home, pad_id, finish=False)


async def add_up(home: Home, pad_id: str, *, finish: bool) -> None:
    """Bring the household's result into line with the entries."""
    pad = await _find(home, pad_id)
    game: kinds.Game = pad.value
    rows, was_over = await _rows(home, pad), game["status"] == "over"
    if finish and all(points is None for _, line in rows for points in line):
        raise Refusal(Text("Nothing is written on the pad yet."))
    totals, is_over = _totals(rows), was_over or finish
    best = min(totals) if game["options"].get("lowest_wins") else max(totals)
    players = [
        player | {"score": total, "standing": total, "has_won": is_over and total == best}
        for player, total in zip(game["players"], totals, strict=True)
    ]
    changes = {"players": players, "status": "over" if is_over else "under-way"}
    value = {**game, **changes, "time": game["time"] if was_over else home.now}
    await home.put([edited(pad.key, value, home.now, [pad])])


async def delete(home: Home, pad_id: str) -> None:
    pad = await _find(home, pad_id)
    await home.put([edited(pad.key, kinds.Gone(continued_as=None), home.now, [pad])])


async def shown(home: Home, pad_id: str) -> data.Pad:
    pad, people = await _find(home, pad_id), await home.people()
    rows = await _rows(home, pad)
    speaker = wording.speaker_among(pad.value["players"], people, home.language)
    return data.Pad(
        **wording.kept_game(pad, people, home.language),
        lowest_wins=bool(pad.value["options"].get("lowest_wins")),
        rows=[
            data.PadRow(
                label=str(worded(row.label, speaker)),
                rule=worded(row.rule, speaker),
                usual=list(row.usual),
                is_worked_out=bool(row.follows),
                points=line,
            )
            for row, line in rows
        ],
        totals=_totals(rows),
    )


def sheet_of(game_id: str) -> Sequence[Row]:
    """The rows of a game's own sheet, if that is one which is added up."""
    rules = wording.installed(game_id)
    make = description_of(rules).load(description_of(rules).printed_sheet) if rules else None
    rows = make() if make else []
    return rows[:-1] if TOTAL in rows else []


async def _find(home: Home, pad_id: str) -> Fact:
    pad = await home.get(f"game:{pad_id}")
    if not pad or pad.is_gone or "score-pad" not in pad.value["marks"]:
        raise NotFound(Text("The family has no such score pad."))
    return pad


async def _rows(home: Home, pad: Fact) -> list[tuple[Row, list[int | None]]]:
    """Each with every seat's points. A running total always ends with an empty row."""
    entries = [cast(kinds.Points, fact.value) for fact in await home.listed(facts.points_on(pad.id))]
    written = {(entry["row"], entry["seat"]): entry["points"] for entry in entries}
    length = min(max((entry["row"] + 1 for entry in entries), default=0) + 1, limits.PAD_ROWS)
    seats, rows = range(len(pad.value["players"])), list[tuple[Row, list[int | None]]]()
    for place, row in enumerate(sheet_of(pad.value["game"]) or map(Row, range(1, length + 1))):
        if row.follows:
            rows.append((row, [row.follows(total) or None for total in _totals(rows)]))
        else:
            rows.append((row, [written.get((place, seat)) for seat in seats]))
    return rows


def _totals(rows: Sequence[tuple[Row, Sequence[int | None]]]) -> list[int]:
    return [sum(filter(None, column)) for column in zip(*(line for _, line in rows), strict=True)]
