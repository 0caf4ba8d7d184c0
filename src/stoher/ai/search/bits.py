"""Sets of squares as signed 64-bit integers. Apart from `signed`, these can be called only by kernels."""

import sys

if sys.platform == "emscripten":  # There the kernels are already compiled.
    bits_reversed = bytes_reversed = count = each = lowest = shifted_down = times = None
else:
    from stoher.ai.kernels.bit_intrinsics import (
        bits_reversed,
        bytes_reversed,
        count,
        each,
        lowest,
        shifted_down,
        times,
    )

__all__ = ["bits_reversed", "bytes_reversed", "count", "each", "lowest", "shifted_down", "signed", "times"]


def signed(bits: int) -> int:
    return (bits + 2**63) % 2**64 - 2**63
