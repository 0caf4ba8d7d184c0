"""Rows of small integers that the processor works on all at once. Only kernels can call these."""

import sys

if sys.platform == "emscripten":  # There the kernels are already compiled.
    fired = plus = row = row_numbers = None
else:
    from stoher.ai.kernels.lane_intrinsics import fired, plus, row, row_numbers

__all__ = ["fired", "plus", "row", "row_numbers"]
