"""A table's state as the API gives it."""

from collections import OrderedDict
from dataclasses import dataclass, field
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
from stoher.words.tips import due_tips

RECENT_EVENTS = 30
CHART_POINTS = 120
_STATES_KEPT = 100


@dataclass(eq=False)
class _Memo:
    """What has been put into one language at one table, while its company stays the same."""

    version: int
    speaker: Speaker
    seq: int = -1
    events: dict[Event, orjson.Fragment] = field(default_factory=dict)
    recent: list[orjson.Fragment] = field(default_factory=list)
    phrases: dict[str, str] = field(default_factory=dict)

    def encoded(self, value: object) -> str:
        return orjson.dumps(value, self._plain, orjson.OPT_NON_STR_KEYS).decode()

    def _plain(self, value: Any) -> Any:
        """The encoder calls this for what it does not know: messages, and named tuples."""
        if type(value) is Text:
            if value.values:
                return self.speaker.say(value)
            # A board names each of its pieces.
            if value.key not in self.phrases:
                self.phrases[value.key] = self.speaker.say(value)
            return self.phrases[value.key]
        return float(value) if isinstance(value, float) else words.worded(value, self.speaker)


_memos: WeakKeyDictionary[Table, dict[str, _Memo]] = WeakKeyDictionary()
# A state is wanted several times as it is made, and then hardly ever. So only the newest are kept.
_states: OrderedDict[tuple[_Memo, int, Screen | None], str] = OrderedDict()


def state(table: Table, screen: Screen | None, language: str) -> str:
    """As JSON. It is made once for each screen, and once for all who watch."""
    memos = _memos.setdefault(table, {})
    memo = memos.get(language)
    if not memo or memo.version != table.company.version:
        memo = memos[language] = _Memo(table.company.version, speaker_at(table, language))
    if memo.seq != table.seq:
        memo.seq = table.seq
        _note_recent_events(table, memo)
    screen = screen if table.company.knows(screen) else None
    key = memo, table.seq, screen
    if key not in _states:
        _states[key] = memo.encoded(_game(table, screen, memo) | _company(table, screen))
        if len(_states) > _STATES_KEPT:
            _states.popitem(last=False)
    return _states[key]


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
    told = words.unspoken_snapshot(match, viewer, memo.speaker) | {
        "id": table.id,
        "seq": table.seq,
        "real_dice": table.set_up.real_dice,
        "has_dice": match.rules.has_dice,
        "has_choices": match.rules.has_choices,
        "mine": mine,
        "computer_to_move": table.computer_to_move is not None,
        "actions": actions,
        # An action of one word can be a plain button; the rest are played by touching something.
        "labels": {action: match.game.describe(action) for action in actions if action.isalpha()},
        "tips": due_tips(match, choice, hints=table.company.hints) if mine else [],
        "can_undo": consent.objection_to_undo(table, mine) is None,
        "recent": memo.recent,
        "tally": [table.tally[face] for face in FACES],
        "history": _history(table) if match.outcome else None,
    }
    if table.entries and undone_by(table.entries[-1]):
        undone = Event("undo", "The last move is taken back.")
        told |= {"events": [undone], "recent": [*memo.recent, undone]}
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


def _note_recent_events(table: Table, memo: _Memo) -> None:
    newest_first = (event for events in reversed(table.match.events) for event in reversed(events))
    recent = list(islice(newest_first, RECENT_EVENTS))[::-1]
    memo.events = {event: memo.events.get(event) or orjson.Fragment(memo.encoded(event)) for event in recent}
    memo.recent = [memo.events[event] for event in recent]


def _history(table: Table) -> View:
    changes = [standing for standing, _ in groupby(standing for _, standing in table.history)]
    stride = 1 + len(changes) // CHART_POINTS
    return {
        "seqs": [seq for seq, _ in table.history],
        "measure": table.match.game.standing_label,
        "standings": [*changes[:-1:stride], changes[-1]],
    }
