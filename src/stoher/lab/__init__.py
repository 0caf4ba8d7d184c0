"""The tools for a game's odds lab. `docs/odds-lab.md` says how a game declares one."""

from collections.abc import Sequence
from typing import NamedTuple

from stoher.lab.many_throws import Band, ManyThrows, Walk
from stoher.lab.one_throw import Bar, OneThrow, kinds, numbers
from stoher.lab.scripts import played
from stoher.lab.trial import Trial

__all__ = ["Band", "Bar", "Lab", "ManyThrows", "OneThrow", "Trial", "Walk", "kinds", "numbers", "played"]


class Lab(NamedTuple):
    questions: Sequence[OneThrow | ManyThrows]
    trials: Sequence[Trial] = ()
