"""Clocks in a game's text: the TimeControl tag, and `[%clk 0:02:57]` in the comment after a move."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from stoher.engine import Match, Refusal, Seat, Step
from stoher.engine.time_control import TimeControl
from stoher.formats.movetext.game_text import GameText
from stoher.parts.position_game import PLAY_ON

_TIME = re.compile(r"\[%clk\s+(?:(\d{1,4}):)?(\d{1,3}):(\d\d?(?:\.\d+)?)\s*\]")
_CONTROL = re.compile(r"(\d+(?:\.\d+)?)(?:\+(\d+(?:\.\d+)?))?")
_COLOURS = ("White", "Black")


def with_times(moves: Sequence[Step], notes: Mapping[int, Sequence[str]]) -> Iterator[Step]:
    """The comments stay as they are, so that saving gives them back."""
    for place, move in enumerate(moves, start=1):
        comments = (note for note in notes.get(place, ()) if note.startswith("{"))
        if found := next(filter(None, map(_TIME.search, comments)), None):
            hours, minutes, seconds = (float(part or 0) for part in found.groups())
            move = move._replace(clock=round(3600 * hours + 60 * minutes + seconds, 3))
        yield move


def comments(log: Sequence[Step], notes: Mapping[int, str]) -> dict[int, str]:
    """For each move whose `notes` do not tell its time already, by how many actions end with it."""
    steps = (step for step in log if step.action != PLAY_ON)
    return {
        place: f"{{[%clk {_written(step.clock)}]}}"
        for place, step in enumerate(steps, start=1)
        if step.clock is not None and not _TIME.search(notes.get(place, ""))
    }


def control_in(source: GameText, white: Seat) -> TimeControl | None:
    """`None` for a control that we cannot play by, such as one with several periods."""
    colours = _COLOURS[::-1] if white else _COLOURS
    tags = (source.tag(f"{colour}TimeControl") or source.tag("TimeControl") for colour in colours)
    first, second = map(_CONTROL.fullmatch, tags)
    if first and second and first[2] == second[2]:
        with suppress(Refusal):
            fields = {
                "seconds": [_number(first[1]), _number(second[1])],
                "increment": _number(first[2] or "0"),
            }
            return TimeControl.checked(fields, 2)
    return None


def tags(match: Match, white: Seat) -> dict[str, str]:
    """No tag can hold a delay."""
    if not (control := match.time_control):
        return {}
    increment = f"+{control.increment:g}" if control.increment else ""
    each = [f"{control.seconds[seat]:g}{increment}" for seat in (white, 1 - white)]
    if each[0] == each[1]:
        return {"TimeControl": each[0]}
    return {f"{colour}TimeControl": own for colour, own in zip(_COLOURS, each, strict=True)}


def _written(seconds: float) -> str:
    minutes, milliseconds = divmod(round(1000 * seconds), 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{milliseconds / 1000:06.3f}".rstrip("0").rstrip(".")


def _number(text: str) -> float:
    return float(text) if "." in text or len(text) > 9 else int(text)
