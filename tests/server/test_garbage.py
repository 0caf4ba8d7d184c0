import asyncio
import gc
import sys
import time
import weakref
from itertools import count

import pytest

from stoher.server.garbage import Sweeper


class Knot:
    def __init__(self):
        self.end = self


@pytest.mark.parametrize(
    ("growth", "seconds_worked", "is_collected"), [(1, 0, False), (3, 0, True), (3, 1, False), (9, 1, True)]
)
def test_old_garbage_waits_for_growth_and_a_lull(monkeypatch, growth, seconds_worked, is_collected):
    monkeypatch.setattr(time, "thread_time", count(0, seconds_worked).__next__)
    knot = Knot()
    remains, sweep = weakref.ref(knot), Sweeper()
    try:
        del knot
        blocks = sys.getallocatedblocks()
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: growth * blocks)
        asyncio.run(sweep())
        gc.collect()  # What the sweep has left is out of its reach.
        assert (remains() is None) == is_collected
    finally:
        gc.unfreeze()
