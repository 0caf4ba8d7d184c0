"""Finding out what a computer player needs, by watching it prepare and play."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random
from typing import Any
from unittest.mock import patch

from stoher import ai
from stoher.ai import cache
from stoher.ai.advice import thinking_time
from stoher.ai.kernels.numba_internals import ENTRY_SUFFIX, Kernel
from stoher.ai.kernels.webassembly import flatten, name_of
from stoher.engine import Dice, Game, Match
from stoher.engine.options import Flag, OneOf
from stoher.registry import description_of

# Optional libraries that a browser lacks. Without them, a player uses kernels of its own.
NATIVE_ONLY = ["gnubg_nn"]
STEPS = 8  # Of each trial game.


class Needs:
    """Find them in a process of its own: a table that is already in memory would not be noticed."""

    def __init__(self, rules: type[Game]) -> None:
        # By a kernel's name and signature: the kernel, and that signature as Numba's types.
        self.calls: dict[tuple[str, str], tuple[Kernel, tuple[Any, ...]]] = {}
        self.entries: dict[str, bytes] = {}  # The tables and figures that it keeps in the cache.
        sys.modules.update(dict.fromkeys(NATIVE_ONLY))  # type: ignore[arg-type]
        thinking_time.set(0)
        with self._watching():
            _try_out(rules)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        call, read, write = Kernel.__call__, cache.read, cache.write
        unsolved: set[str] = set()

        def watch_call(kernel: Kernel, *arguments: object) -> Any:
            # A table is shipped solved. What solves it is left out, as it is when the cache has the table.
            if not unsolved and (key := (name_of(kernel.py_func), flatten(arguments, []))) not in self.calls:
                self.calls[key] = kernel, tuple(map(kernel.typeof_pyval, arguments))
            return call(kernel, *arguments)

        def note(name: str, content: bytes | None) -> bytes | None:
            if name.endswith(ENTRY_SUFFIX):
                return content
            if content is None:
                unsolved.add(name)
            else:
                unsolved.discard(name)
                self.entries[name] = content
            return content

        def watch_write(name: str, version: str, content: bytes) -> None:
            write(name, version, content)
            note(name, content)

        with (
            patch.object(Kernel, "__call__", watch_call),
            patch.object(cache, "read", lambda name, version: note(name, read(name, version))),
            patch.object(cache, "write", watch_write),
        ):
            yield


def variants(rules: type[Game]) -> Iterator[Mapping[str, object]]:
    """The usual options, and then each other setting of a flag or a list."""
    yield {}
    for name, option in rules.options().items():
        if isinstance(option, Flag):
            yield {name: not option.default}
        elif isinstance(option, OneOf):
            yield from ({name: value} for value in option.variants if value != option.default)


def _try_out(rules: type[Game]) -> None:
    description = description_of(rules)
    if not (player := description.load(description.player)):
        raise ImportError(f"The computer player of {rules.id} cannot be imported.")
    list(player.prepare() or ())
    for options in variants(rules):
        players = max(rules.usual_players(), rules.counts_with(options)[0])
        match, random = Match(rules, players, options, dice=Dice.fair(0)), Random(0)
        for step in range(STEPS):
            if match.choice and ai.own_player(match.game):
                match.play(ai.advise(match, ai.LEVELS[step % len(ai.LEVELS)], random).action)
        if match.choice and ai.own_player(match.game) and not options:
            ai.weigh(match, quickly=True)
            ai.chances(match)
