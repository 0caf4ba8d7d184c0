"""A match as readable JSON. It holds faces rather than a seed, so it outlives any random generator."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from stoher.engine.dice import checked_faces
from stoher.engine.errors import Refusal, quoted
from stoher.engine.game import Game
from stoher.engine.match import Match
from stoher.engine.notes import Notes
from stoher.engine.step import Step
from stoher.engine.text import Text
from stoher.engine.time_control import TimeControl, is_a_time

FORMAT = 1
_MARKS = ("typed", "by_computer")
T = TypeVar("T")


def write(match: Match) -> str:
    return dumps(as_json(match))


def as_json(match: Match) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "format": FORMAT,
        "game": match.rules.id,
        "revision": match.rules.revision,
        "players": match.players,
        "names": match.names,
        "options": match.options,
    }
    if match.time_control:
        fields["clock"] = match.time_control.as_json()
    if match.notes:
        fields["notes"] = match.notes.as_json()
    return fields | {"log": [step_as_json(step) for step in match.log]}


def dumps(fields: Mapping[str, Any]) -> str:
    """With the log last, and each step on a line of its own."""
    head = "".join(f'  "{name}": {_json(value)},\n' for name, value in fields.items() if name != "log")
    steps = ",".join(f"\n    {_json(step)}" for step in fields["log"])
    return f'{{\n{head}  "log": [{steps}\n  ]\n}}\n'


def read(text: str | bytes, find_game: Callable[[str], type[Game]]) -> Match:
    record = _parsed(text)
    version = _field(record, "format", int)
    if version != FORMAT:
        raise Refusal(
            Text(
                "The record is in format {found}, and this version of stoher reads format {known}.",
                found=quoted(version),
                known=FORMAT,
            )
        )
    rules = find_game(_field(record, "game", str))
    upgrade = rules.upgrade_from(_field(record, "revision", int))
    players, options = _field(record, "players", int), upgrade.options(_field(record, "options", dict))
    match = Match(
        rules, players, options, record.get("names"), notes=Notes.from_json(record.get("notes", {}))
    )
    if record.get("clock") is not None:
        match.time_control = TimeControl.checked(record["clock"], players)
    for number, fields in enumerate(_field(record, "log", list), start=1):
        try:
            step = step_from_json(fields)
            match.replay(step._replace(action=upgrade.action(step.action)))
        except Refusal as refusal:
            raise Refusal(
                Text("The record is damaged at step {number}. {reason}", number=number, reason=refusal.reason)
            ) from None
    return match


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def step_as_json(step: Step) -> dict[str, object]:
    fields: dict[str, object] = {"seat": step.seat, "action": step.action}
    if step.dice:
        fields["dice"] = step.dice
    if step.clock is not None:
        fields["clock"] = step.clock
    return fields | {mark: True for mark in _MARKS if getattr(step, mark)}


def step_from_json(fields: Any) -> Step:
    action = _field(fields, "action", str)
    seat = None if fields.get("seat") is None else _field(fields, "seat", int)
    marks = {mark: _field(fields, mark, bool) for mark in _MARKS if mark in fields}
    if (clock := fields.get("clock")) is not None and not is_a_time(clock):
        raise _wrong_value("clock", clock)
    return Step(seat, action, checked_faces(fields.get("dice", ())), **marks, clock=clock)


def _parsed(text: object) -> Any:
    if not isinstance(text, str | bytes):
        raise Refusal(Text("A record is text, not {value}.", value=quoted(text)))
    try:
        # From bytes, `json` detects the encoding and drops a byte-order mark itself.
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        raise Refusal(
            Text(
                "The record is not valid JSON at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except (ValueError, RecursionError):
        raise Refusal(Text("The record is not readable as JSON text.")) from None


def _field(fields: Any, name: str, kind: type[T]) -> T:
    if not isinstance(fields, dict) or name not in fields:
        raise Refusal(Text("The record lacks “{name}”.", name=name))
    value = fields[name]
    if type(value) is not kind:
        raise _wrong_value(name, value)
    return value


def _wrong_value(name: str, value: object) -> Refusal:
    return Refusal(Text("The record’s “{name}” cannot be {value}.", name=name, value=quoted(value)))
