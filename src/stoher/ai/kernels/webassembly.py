"""Calling the kernels that `tools/site/kernels.py` has compiled to WebAssembly, under Pyodide.

A compiled kernel takes the address of its arguments, eight bytes each, and an address for its result.
An array is passed as the Python object itself, from which the compiled code reads its data and shape.
"""

import ctypes
import functools
import json
import struct
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from stoher.ai.cache import SHIPPED

INDEX = "kernels.json"  # Has an `Export` for each kernel's name and signature.

_SCALARS = {int: "int", bool: "bool", float: "float"}


class Export(NamedTuple):
    library: str
    symbol: str
    arguments: str  # A format of `struct`,
    result: str  # and so is this.
    tuple_class: tuple[str, str] | None  # If the result is a tuple: the module and the name of its class.


class MissingKernel(Exception):
    """The build never saw this call."""


class Kernel:
    def __init__(self, function: Callable[..., Any], targetoptions: Mapping[str, object]) -> None:
        self._name = name_of(function)
        self._loaded: dict[str, Callable[[list[object]], Any]] = {}

    def __call__(self, *arguments: object) -> Any:
        values: list[object] = []
        signature = flatten(arguments, values)
        if signature not in self._loaded:
            self._loaded[signature] = _load(self._name, signature)
        return self._loaded[signature](values)


def name_of(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}"


def flatten(arguments: Iterable[Any], values: list[object]) -> str:
    """Adds the arguments to `values` as plain numbers, and returns their signature."""
    kinds = []
    for argument in arguments:
        if kind := _SCALARS.get(type(argument)):
            values.append(argument)
        elif isinstance(argument, tuple):
            kind = f"({flatten(argument, values)})"
        elif isinstance(argument, np.ndarray):
            kind = _array_kind(argument.dtype, argument.ndim, argument.flags.c_contiguous)
            values.append(id(argument))
        elif isinstance(argument, np.void):
            kind = f"record{argument.itemsize}"
            values.append(id(argument))
        elif isinstance(argument, np.generic):
            kind = flatten([argument.item()], values)
        else:
            raise TypeError(f"A kernel takes numbers, arrays, records and tuples, not {argument!r}.")
        kinds.append(kind)
    return ", ".join(kinds)


@functools.cache
def _array_kind(items: np.dtype[Any], dimensions: int, is_contiguous: bool) -> str:
    return f"{items.name}[{dimensions}d{'' if is_contiguous else ' strided'}]"


def _load(name: str, signature: str) -> Callable[[list[object]], Any]:
    known = _index().get(name, {})
    if signature not in known:
        raise MissingKernel(
            f"{name} was not compiled for ({signature}), but for {list(known) or 'nothing'}. "
            "Its player's `prepare` must make such a call, and an array of integers must state its type."
        )
    export = Export(*known[signature])
    function = _library(export.library)[export.symbol]
    pack, result = struct.Struct(export.arguments).pack, struct.Struct(export.result)
    room, finish = ctypes.create_string_buffer(max(result.size, 8)), _finisher(export)

    def call(values: list[object]) -> Any:
        if function(pack(*values), room):
            raise RuntimeError(f"The kernel {name} raised an exception.")
        return finish(result.unpack_from(room))

    return call


def _finisher(export: Export) -> Callable[[tuple[Any, ...]], Any]:
    if not export.tuple_class:
        return lambda values: values[0] if values else None
    module, name = export.tuple_class
    return functools.partial(tuple.__new__, getattr(sys.modules[module], name))


@functools.cache
def _index() -> dict[str, dict[str, list[Any]]]:
    index: dict[str, dict[str, list[Any]]] = json.loads((SHIPPED / INDEX).read_bytes())
    return index


@functools.cache
def _library(name: str) -> ctypes.CDLL:
    return ctypes.CDLL(str(SHIPPED / name))
