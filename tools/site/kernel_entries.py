"""The functions through which Python calls kernels. `stoher.ai.kernels.webassembly` is the other end."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from llvmlite import ir
from numba import types

from stoher.ai.kernels.numba_internals import Kernel
from stoher.ai.kernels.webassembly import Export

_BYTE, _WORD, _LONG = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_POINTER = _BYTE.as_pointer()
# Offsets in NumPy's PyArrayObject and PyVoidScalarObject on wasm32. They are part of its stable interface.
_DATA, _SHAPE, _STRIDES, _RECORD_DATA = 8, 16, 20, 12
_RESULTS = {"bool": "?", "float32": "f", "float64": "d", "int64": "q", "uint64": "Q", "int32": "i"}
_RESULTS |= {"uint32": "I", "int16": "h", "uint16": "H", "int8": "b", "uint8": "B", "none": ""}


def add_entry(module: Any, library: str, kernel: Kernel, signature: tuple[Any, ...]) -> Export:
    """Adds to a module of `llvmlite.ir` a function that unpacks these arguments and calls the kernel."""
    name, result = kernel.source(signature).name, kernel.overloads[signature].signature.return_type
    convention, symbol = kernel.targetctx.call_conv, f"kernel_{len(module.functions)}"
    callee = ir.Function(module, convention.get_function_type(result, signature), name)
    entry = ir.Function(module, ir.FunctionType(_WORD, [_POINTER, callee.args[0].type]), symbol)
    builder, (slots, room) = ir.IRBuilder(entry.append_basic_block()), entry.args
    leaves = [leaf for kind in signature for leaf in _leaves(kind)]
    values = [
        value
        for leaf, offset in zip(leaves, count(0, 8), strict=False)
        for value in _unpacked(builder, leaf, slots, offset)
    ]
    exception, wanted = builder.alloca(callee.args[1].type.pointee), callee.args[2:]
    arguments = [_cast(builder, value, each.type) for value, each in zip(values, wanted, strict=True)]
    status = builder.call(callee, [room, exception, *arguments])
    # Numba's status is 0 or -2 when all went well.
    builder.ret(builder.select(builder.icmp_signed("==", status, _WORD(-2)), _WORD(0), status))
    return Export(
        library,
        symbol,
        "".join("d" if isinstance(leaf, types.Float) else "q" for leaf in leaves),
        "".join(_RESULTS[str(types.unliteral(kind))] for kind in (result if _is_tuple(result) else [result])),
        _tuple_class(result),
    )


def _is_tuple(kind: Any) -> bool:
    return isinstance(kind, types.BaseTuple)


def _leaves(kind: Any) -> Iterator[Any]:
    if _is_tuple(kind):
        for member in kind:
            yield from _leaves(member)
    else:
        yield kind


def _tuple_class(kind: Any) -> tuple[str, str] | None:
    made = getattr(kind, "instance_class", tuple)
    return (made.__module__, made.__name__) if _is_tuple(kind) else None


def _unpacked(builder: Any, kind: Any, slots: Any, offset: int) -> list[Any]:
    """What Numba passes for one argument."""

    def load(what: Any, address: Any, offset: int) -> Any:
        return builder.load(
            builder.bitcast(builder.gep(address, [_WORD(offset)]), what.as_pointer()), align=1
        )

    if isinstance(kind, types.Record):
        return [load(_POINTER, load(_POINTER, slots, offset), _RECORD_DATA)]
    if not isinstance(kind, types.Array):
        return [load(ir.DoubleType() if isinstance(kind, types.Float) else _LONG, slots, offset)]
    array, size = load(_POINTER, slots, offset), _LONG(1)
    shape, strides = (
        [
            builder.sext(load(_WORD, load(_POINTER, array, field), 4 * axis), _LONG)
            for axis in range(kind.ndim)
        ]
        for field in (_SHAPE, _STRIDES)
    )
    for length in shape:
        size = builder.mul(size, length)
    owner, item_size = _POINTER(None), _LONG(getattr(kind.dtype, "bitwidth", 8) // 8)
    return [owner, owner, size, item_size, load(_POINTER, array, _DATA), *shape, *strides]


def _cast(builder: Any, value: Any, kind: Any) -> Any:
    if isinstance(kind, ir.PointerType):
        return builder.bitcast(value, kind)
    return builder.trunc(value, kind) if isinstance(kind, ir.IntType) else builder.fptrunc(value, kind)
