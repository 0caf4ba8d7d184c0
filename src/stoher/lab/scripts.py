"""Asking the rules themselves what a throw does."""

from typing import TypeVar

from stoher.engine import Choice, Event, Faces, Script

T = TypeVar("T")


def played(script: Script[T], dice: Faces = ()) -> T | None:
    """Run a part of a game's rules with one throw, taking the first action of any choice.

    Returns what the script returns, or `None` if it goes on to another throw.
    """
    answer: object = None
    try:
        while True:
            asked = script.send(answer)
            if isinstance(asked, Choice):
                answer = asked.actions[0]
            elif isinstance(asked, Event):
                answer = None
            elif dice:
                answer, dice = dice, ()
            else:
                return None
    except StopIteration as end:
        result: T = end.value
        return result
