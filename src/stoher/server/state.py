"""A table's state as the API gives it."""

from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, islice
from typing import Any
from weakref import WeakKeyDictionary

import orjson

from stoher import words
from stoher.engine import Event, Speaker, Text, View
from stoher.engine.dice import FACES
from stoher.server import consent
from stoher.server.company import Screen
from stoher.server.table import Table, undone_by

RECENT_EVENTS = 30
CHART_POINTS = 120


@dataclass
class _Memo:
    """What has been put into one language at one table, while its company stays the same."""

    version: int
    speaker: Speaker
    seq: int = -1
    states: dict[Screen | None, str] = field(default_factory=dict)
    events: dict[Event, View] = field(default_factory=dict)


_memos: WeakKeyDictionary[Table, dict[str, _Memo]] = WeakKeyDictionary()


def state(table: Table, screen: Screen | None, language: str) -> str:
    """As JSON. It is made once for each screen, and once for all who watch."""
    memos = _memos.setdefault(table, {})
    memo = memos.get(language)
    if not memo or memo.version != table.company.version:
        memo = memos[language] = _Memo(table.company.version, speaker_at(table, language))
    if memo.seq != table.seq:
        memo.seq, memo.states = table.seq, {}
    screen = screen if table.company.knows(screen) else None
    if screen not in memo.states:
        unspoken = _game(table, screen, memo) | _company(table, screen)
        spoken = orjson.dumps(unspoken, partial(_plain, memo.speaker), orjson.OPT_NON_STR_KEYS)
        memo.states[screen] = spoken.decode()
    return memo.states[screen]


def speaker_at(table: Table, language: str) -> Speaker:
    """Gives the computer's seats and the open ones names of their own, where nobody did."""
    names = list(table.match.names)
    say = words.speaker(language).say
    computers = table.company.computers
    for number, seat in enumerate(computers, start=1):
        name = Text("Computer {number}", number=number) if len(computers) > 1 else Text("Computer")
        names[seat] = names[seat] or say(name)
    for seat in table.company.open_seats:
        names[seat] = names[seat] or say(Text("Free seat"))
    return words.speaker(language, names)


def _game(table: Table, screen: Screen | None, memo: _Memo) -> View:
    match = table.match
    mine = table.company.seats_of(screen)
    choice = match.choice if match.to_move in mine and not table.computer_to_move else None
    actions = list(choice.actions) if choice else []
    viewer = match.to_move if choice else next(iter(mine), None)
    recent = _recent(table, memo)
    told = words.unspoken_snapshot(match, viewer, memo.speaker) | {
        "id": table.id,
        "seq": table.seq,
        "real_dice": table.set_up.real_dice,
        "has_choices": match.rules.has_choices,
        "mine": mine,
        "computer_to_move": table.computer_to_move is not None,
        "actions": actions,
        # An action of one word can be a plain button; the rest are played by touching something.
        "labels": {action: match.game.describe(action) for action in actions if action.isalpha()},
        "can_undo": consent.objection_to_undo(table, mine) is None,
        "recent": recent,
        "tally": [table.tally[face] for face in FACES],
        "history": _history(table) if match.outcome else None,
    }
    if table.entries and undone_by(table.entries[-1]):
        undone = Event("undo", "The last move is taken back.")
        told |= {"events": [undone], "recent": [*recent, undone]}
    return told


def _company(table: Table, screen: Screen | None) -> View:
    company = table.company
    return {
        "version": company.version,
        "seats": company.seats,
        "given_names": company.names,
        "host": screen == company.host,
        "host_seats": company.seats_of(company.host),
        "shared": company.shared,
        "away": company.away,
        "hints": company.hints,
        "proposal": consent.standing_proposal(table),
        "rematch": company.rematch,
    }


def _recent(table: Table, memo: _Memo) -> list[View]:
    newest_first = (event for events in reversed(table.match.events) for event in reversed(events))
    recent = list(islice(newest_first, RECENT_EVENTS))[::-1]
    memo.events = {event: memo.events.get(event) or words.worded(event, memo.speaker) for event in recent}
    return [memo.events[event] for event in recent]


def _history(table: Table) -> View:
    changes = [standing for standing, _ in groupby(standing for _, standing in table.history)]
    stride = 1 + len(changes) // CHART_POINTS
    return {
        "seqs": [seq for seq, _ in table.history],
        "measure": table.match.game.standing_label,
        "standings": [*changes[:-1:stride], changes[-1]],
    }


def _plain(speaker: Speaker, value: Any) -> Any:
    """The encoder calls this for what it does not know: messages, and named tuples."""
    return float(value) if isinstance(value, float) else words.worded(value, speaker)
