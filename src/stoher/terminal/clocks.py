"""The players' clocks in the terminal: setting them from the command line, and telling the time."""

import math
import re

from stoher.app import data
from stoher.engine import Refusal, Text, quoted

_TIME = re.compile(r"(\d{1,4})(?::([0-5]\d)|[.,](\d{1,3}))?")
_SECONDS = re.compile(r"\d{1,4}")
_TENTHS_BELOW = 10


def control_from(typed: str | None, delay: int | None) -> data.TimeControl | None:
    """Such as 3+2: minutes, and the seconds of the increment. With 5/1:30, each seat has its own time."""
    if typed is None:
        if delay is not None:
            raise Refusal(Text("A delay needs a clock, such as --clock 10."))
        return None
    times, _, increment = "".join(typed.split()).partition("+")
    parts = [_TIME.fullmatch(each) for each in times.split("/")]
    if not (all(parts) and _SECONDS.fullmatch(increment or "0")):
        raise Refusal(
            Text(
                "Write a clock as minutes + seconds, such as 5, 3+2 or 5/1:30+2, not {value}.",
                value=quoted(typed),
            )
        )
    seconds = [round(60 * float(f"{part[1]}.{part[3] or 0}")) + int(part[2] or 0) for part in parts if part]
    return data.TimeControl(
        seconds=[*seconds] if len(seconds) > 1 else seconds[0],
        increment=int(increment or 0),
        delay=delay or 0,
    )


def in_words(state: data.State, seconds_ago: float = 0) -> Text | None:
    """`seconds_ago` is the age of the state."""
    if not (clock := state["clock"]):
        return None
    left = list(clock["left"])
    if clock["running"] is not None:
        left[clock["running"]] -= max(0, seconds_ago - clock["delay_left"])
    times = ", ".join(f"{name} {_shown(seconds)}" for name, seconds in zip(state["names"], left, strict=True))
    return Text("Paused: {times}.", times=times) if clock["paused"] else Text("Time: {times}.", times=times)


def _shown(seconds: float) -> str:
    if seconds < _TENTHS_BELOW:
        return f"0:0{math.floor(10 * max(0, seconds)) / 10}"
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
