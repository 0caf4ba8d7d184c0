"""The instructions behind `search/bits.py`.

Numba takes signed arithmetic never to overflow, and turns a mix of signed and unsigned into floats.
So whatever must wrap round, or treat the top bit like any other, is a processor's instruction from here.
"""

from collections.abc import Callable, Iterator
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model

from stoher.ai.kernels.numba_internals import RefType, cgutils, iternext_impl, replaceable


def _unary(emit: Callable[..., Any]) -> Callable[[int], int]:
    def typed(typing: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, values: emit(builder, *values)

    return cast(Callable[[int], int], intrinsic(typed))


def _binary(emit: Callable[..., Any]) -> Callable[[int, int], int]:
    def typed(typing: Any, bits: Any, other: Any) -> Any:
        signature = types.int64(types.int64, types.int64)
        return signature, lambda context, builder, signature, values: emit(builder, *values)

    return cast(Callable[[int, int], int], intrinsic(typed))


count = _unary(lambda builder, bits: builder.ctpop(bits))
lowest = _unary(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
bytes_reversed = _unary(
    lambda builder, bits: replaceable(builder, "bytes_reversed", bits.type, ir.IRBuilder.bswap, [bits])
)
bits_reversed = _unary(lambda builder, bits: builder.bitreverse(bits))
shifted_down = _binary(lambda builder, bits, places: builder.lshr(bits, places))
times = _binary(lambda builder, bits, factor: builder.mul(bits, factor))


class _Squares(types.SimpleIteratorType):  # type: ignore[misc]
    """An iterator that is a pointer to the bits still to come. A generator would be far slower."""


_SQUARES = _Squares("squares", types.int64)
register_model(_Squares)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, ir.IntType(64).as_pointer())
)


def _begin(typing: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return cgutils.alloca_once_value(builder, values[0])

    return _SQUARES(types.int64), emit


def _advance(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    bits = builder.load(values[0])
    result.set_valid(builder.icmp_unsigned("!=", bits, bits.type(0)))
    result.yield_(builder.cttz(bits, cgutils.false_bit))
    builder.store(builder.and_(bits, builder.sub(bits, bits.type(1))), values[0])


lower_builtin("iternext", _Squares)(iternext_impl(RefType.UNTRACKED)(_advance))
each = cast(Callable[[int], Iterator[int]], intrinsic(_begin))
