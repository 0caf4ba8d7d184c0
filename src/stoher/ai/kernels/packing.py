"""A table as few bytes, with nothing lost.

Neighbouring values are alike, so we keep the differences between their bit patterns. The high bytes of those
are mostly zero, and compress well when they are put together.
"""

import json
import zlib
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Float = TypeVar("Float", np.float32, np.float64)


def rounded(table: NDArray[Float], bits: int) -> NDArray[Float]:
    """To so many significant bits. The lowest bits are like noise, and take the most room when packed."""
    fractions, exponents = np.frexp(table)
    return np.asarray(np.ldexp(np.rint(fractions * 2**bits), exponents - bits), table.dtype)


def packed(table: NDArray[Any]) -> bytes:
    size = table.itemsize
    patterns = table.view(f"i{size}")
    steps = np.diff(patterns, axis=_axis(table.shape), prepend=patterns.dtype.type(0))
    folded = (steps << 1) ^ (steps >> 8 * size - 1)  # The sign becomes the lowest bit.
    planes = folded.ravel().view(np.uint8).reshape(-1, size).T
    return json.dumps([table.dtype.str, table.shape]).encode() + b"\n" + zlib.compress(planes.tobytes())


def unpacked(content: bytes) -> NDArray[Any]:
    heading, _, body = content.partition(b"\n")
    kind, shape = json.loads(heading)
    size = np.dtype(kind).itemsize
    planes = np.frombuffer(zlib.decompress(body), np.uint8).reshape(size, -1)
    steps = np.stack(list(planes), axis=1).view(f"u{size}").reshape(shape)
    signs = -(steps & 1)
    steps >>= 1
    steps ^= signs
    np.cumsum(steps, axis=_axis(shape), dtype=steps.dtype, out=steps)
    return np.asarray(steps.view(kind))


def _axis(shape: tuple[int, ...]) -> int:
    """The last one that is long enough for its values to have neighbours."""
    return max((axis for axis, length in enumerate(shape) if length > 2), default=0)
