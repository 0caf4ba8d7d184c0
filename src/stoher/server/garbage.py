"""Keeping the garbage collector from stopping play.

With thousands of tables in memory, a full collection takes most of a second and finds next to nothing.
So whatever is not young is left out of collections until the memory in use has doubled, and even then
the collection waits for a lull, unless the memory goes on growing.
"""

import gc
import sys
import time

EVERY_SECONDS = 2
LULL = 0.1  # The most of a core that is used in one.
GROWTH, GROWTH_WITHOUT_A_LULL = 2, 8


class Sweeper:
    def __init__(self) -> None:
        self._blocks, self._worked = sys.getallocatedblocks(), time.thread_time()
        gc.freeze()

    async def __call__(self) -> None:
        is_lull = time.thread_time() - self._worked < LULL * EVERY_SECONDS
        if sys.getallocatedblocks() > self._blocks * (GROWTH if is_lull else GROWTH_WITHOUT_A_LULL):
            gc.unfreeze()
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        gc.freeze()
        self._worked = time.thread_time()
