"""Which move to try next. The sooner a search meets the best one, the less it has to look at."""

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.memory import Memory

TAG = 2**31 - 1  # The bits of a move that fit in an entry of the transposition table.
MOST_MERIT = 2**14  # An ordinary quiet move's promise is within this much of 0.


@lean_kernel
def promise_of(memory: Memory, ply: int, move: int, landing: int, gain: int, favourite: int) -> int:
    """First comes the table's favourite, then gains, then what refuted a neighbour. Losses come last."""
    if move & TAG == favourite:
        return TAG
    if gain != 0:
        return gain + (2 if gain > 0 else -2) * MOST_MERIT
    if move == memory.refutation[ply]:
        return MOST_MERIT
    side = ply & 1
    total = memory.merit[side, move & 4095] + memory.sequels[side, 0, memory.played[ply], landing]
    return int(total + memory.sequels[side, 1, memory.played[ply + 1], landing]) >> 2


@lean_kernel
def next_move(memory: Memory, ply: int, index: int, listed: int) -> tuple[int, int]:
    """Brings the most promising of the rest to this index. Most lists are left early, so none is sorted."""
    moves, promise = memory.moves[ply], memory.promise[ply]
    best, most = index, promise[index]
    for other in range(index + 1, listed):
        if promise[other] > most:
            best, most = other, promise[other]
    moves[index], moves[best] = moves[best], moves[index]
    promise[best] = promise[index]
    return moves[index], most


@lean_kernel
def reward(memory: Memory, ply: int, index: int, depth: int) -> None:
    """The quiet move at this index caused a cut-off. Try it sooner next time, and those before it later."""
    memory.refutation[ply] = memory.moves[ply, index]
    side, step = ply & 1, min(300 * depth - 200, 2400)
    for tried in range(index + 1):
        squares, landing = memory.moves[ply, tried] & 4095, memory.landings[ply, tried]
        if landing < 0:
            continue
        change = step if tried == index else -step
        memory.merit[side, squares] = _changed(memory.merit[side, squares], change)
        for earlier in range(2):
            sequels = memory.sequels[side, earlier, memory.played[ply + earlier]]
            sequels[landing] = _changed(sequels[landing], change)


@lean_kernel
def _changed(merit: int, change: int) -> int:
    """What was learnt long ago fades, and so a merit never passes MOST_MERIT."""
    return merit + change - merit * abs(change) // MOST_MERIT
