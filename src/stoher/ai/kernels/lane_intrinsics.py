"""The vector instructions behind `search/lanes.py`.

A row stays in registers, so a net needs no array to work in.
"""

from collections.abc import Callable
from typing import Any, NewType, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

from stoher.ai.kernels.numba_internals import cgutils, replaceable

Lanes = NewType("Lanes", object)

WIDTH = 64  # That fills eight of WebAssembly's vectors. Twice as many would not fit in the registers.
MOST_ROWS = 128
FULL = 255  # A lane's largest activation.

_SHORT, _LONG = ir.VectorType(ir.IntType(16), WIDTH), ir.VectorType(ir.IntType(32), WIDTH)


class _Lanes(types.Type):  # type: ignore[misc]
    pass


_LANES = _Lanes("lanes")
register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _SHORT))


def _row(typing: Any, table: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(table)(context, builder, values[0]).data
        rows = builder.bitcast(data, _SHORT.as_pointer())
        return builder.load(builder.gep(rows, [values[1]]), align=2)

    return _LANES(table, types.int64), emit


def _plus(typing: Any, one: Any, other: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda context, builder, signature, values: builder.add(*values)


def _fired(typing: Any, lanes: Any, weights: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        level = values[0]
        for beyond, limit in ("<", _SHORT([0] * WIDTH)), (">", _SHORT([FULL] * WIDTH)):
            level = builder.select(builder.icmp_signed(beyond, level, limit), limit, level)
        squared = builder.lshr(builder.mul(level, level), _SHORT([8] * WIDTH))
        total = replaceable(builder, "dot_product", _LONG.element, _dot_product, [squared, values[1]])
        return builder.sext(total, ir.IntType(64))

    return types.int64(_LANES, _LANES), emit


def _dot_product(builder: Any, one: Any, other: Any) -> Any:
    kind = ir.FunctionType(_LONG.element, [_LONG])
    add_up = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.add.v{WIDTH}i32")
    return builder.call(add_up, [builder.mul(builder.sext(one, _LONG), builder.sext(other, _LONG))])


def _row_numbers(typing: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return cgutils.alloca_once(builder, ir.IntType(64), MOST_ROWS)

    return types.CPointer(types.int64)(), emit


row = cast(Callable[[NDArray[np.int16], int], Lanes], intrinsic(_row))
plus = cast(Callable[[Lanes, Lanes], Lanes], intrinsic(_plus))
# Room on the stack for MOST_ROWS integers. It lasts until the kernel returns.
row_numbers = cast(Callable[[], list[int]], intrinsic(_row_numbers))
# The weighted sum of the lanes, each first held between 0 and FULL, and squared on that scale.
fired = cast(Callable[[Lanes, Lanes], int], intrinsic(_fired))
