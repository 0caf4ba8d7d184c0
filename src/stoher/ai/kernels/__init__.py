"""Functions that Numba compiles, and tables that are solved, once for each user.

In a browser both come ready made, from `tools/site/kernels.py`.
"""

import functools
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

from numpy.typing import NDArray

from stoher.ai import cache
from stoher.ai.kernels import packing

if sys.platform == "emscripten":
    from stoher.ai.kernels.webassembly import Kernel
else:
    from stoher.ai.kernels.numba_internals import Kernel

Function = TypeVar("Function", bound=Callable[..., Any])
Solver = TypeVar("Solver", bound=Callable[..., NDArray[Any]])

_OPTIONS = {"nopython": True, "nogil": True, "no_cfunc_wrapper": True, "error_model": "numpy"}


def lean_kernel(function: Function) -> Function:
    """Compiled on first use, and run without the GIL. Neither indices nor divisors are checked.

    It can make no array, so it need not count references, and can be compiled to WebAssembly.
    """
    return cast(Function, Kernel(function, targetoptions={**_OPTIONS, "_nrt": False}))


def kernel(function: Function) -> Function:
    """A kernel that may make arrays. It is for training and benchmarks, since no browser can run it."""
    return cast(Function, Kernel(function, targetoptions=dict(_OPTIONS)))


def solved(solve: Solver) -> Solver:
    """Keeps a function's array in memory and on disk. Its arguments are positional, and known by `repr`."""

    @functools.cache
    @functools.wraps(solve)
    def table(*arguments: object) -> NDArray[Any]:
        return from_the_cache(solve, arguments, solve.__module__)

    return cast(Solver, table)


def from_the_cache(
    solve: Callable[..., NDArray[Any]], arguments: tuple[object, ...], module: str
) -> NDArray[Any]:
    """It is solved anew when the fingerprint of `module` changes."""
    name = cache.entry_name(solve, arguments)
    return packing.unpacked(cache.kept(name, module, lambda: packing.packed(solve(*arguments))))
