"""Keeping the garbage collector from stopping play.

With thousands of tables in memory, a full collection takes most of a second and finds next to nothing.
So whatever is not young is left out of collections, until the memory in use has doubled.
"""

import gc
import sys

EVERY_SECONDS = 2


class Sweeper:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()
        gc.freeze()

    async def __call__(self) -> None:
        if sys.getallocatedblocks() > 2 * self._blocks:
            gc.unfreeze()
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        gc.freeze()
