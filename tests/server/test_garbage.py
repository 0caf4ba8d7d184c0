import asyncio
import gc
import sys
import weakref

from stoher.server.garbage import Sweeper


class Knot:
    def __init__(self):
        self.end = self


def test_old_garbage_is_collected_once_memory_has_doubled(monkeypatch):
    knot = Knot()
    remains, sweep = weakref.ref(knot), Sweeper()
    try:
        del knot
        asyncio.run(sweep())
        gc.collect()
        assert remains()
        blocks = sys.getallocatedblocks()
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: 3 * blocks)
        asyncio.run(sweep())
        assert not remains()
    finally:
        gc.unfreeze()
