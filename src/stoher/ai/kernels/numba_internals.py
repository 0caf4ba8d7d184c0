"""All that we use of Numba beyond its public interface. This is why its version has an upper bound."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

import numba
from llvmlite import ir
from numba.core import cgutils, serialize
from numba.core.caching import NullCache
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.imputils import RefType, iternext_impl
from numba.core.registry import CPUDispatcher
from numba.core.types.misc import unliteral

from stoher.ai import cache

__all__ = ["ENTRY_SUFFIX", "Kernel", "RefType", "Source", "cgutils", "iternext_impl", "replaceable"]

ENTRY_SUFFIX = ".compiled"  # In the cache.


def replaceable(builder: Any, name: str, result: Any, emit: Callable[..., Any], values: Sequence[Any]) -> Any:
    """What `emit` gives, through a function of this name. The WebAssembly build puts in a faster one."""
    kind = ir.FunctionType(result, [value.type for value in values])
    function = cgutils.get_or_insert_function(builder.module, kind, name)
    if function.is_declaration:
        function.linkage = "linkonce_odr"
        function.attributes.add("alwaysinline")
        inner = ir.IRBuilder(function.append_basic_block())
        inner.ret(emit(inner, *function.args))
    return builder.call(function, values)


class Source(NamedTuple):
    """A kernel's LLVM code before it is optimised for this processor. WebAssembly is compiled from it."""

    name: str  # This is the same in every process,
    symbol: str  # but Numba's name for the function is not.
    bitcode: list[bytes]  # Its own, and that of the parts of Numba that it calls.
    callees: list["Source"]


class _Library(JITCodeLibrary):  # type: ignore[misc]
    """It keeps the code that it is given."""

    source: Source | None = None  # Only a kernel's library has one.
    bitcode: tuple[bytes, ...] = ()

    def add_llvm_module(self, module: Any) -> None:
        self.bitcode += (module.as_bitcode(),)
        super().add_llvm_module(module)

    def parts(self) -> Iterator["_Library"]:
        """Itself and what it links, as far as the next kernels."""
        yield self
        for library in [] if self.source else self._linking_libraries:
            if isinstance(library, _Library):
                yield from library.parts()


JITCPUCodegen._library_class = _Library


class Kernel(CPUDispatcher):  # type: ignore[misc]
    """Numba's own cache lies beside the source, misses a change in another module, and crashes if damaged."""

    def compile(self, signature: Any) -> Any:
        name = (
            cache.entry_name(self.py_func, (signature, self.targetctx.codegen().magic_tuple())) + ENTRY_SUFFIX
        )
        # While its caller is being compiled, waiting for another thread could be waiting for ever.
        turn = nullcontext() if global_compiler_lock.is_locked() else cache.file_lock(name)
        with turn, global_compiler_lock:
            self._cache = _Entry(name, cache.fingerprint(self.py_func.__module__) + numba.__version__)
            try:
                return super().compile(signature)
            finally:
                self._cache = NullCache()

    def source(self, signature: Any) -> Source:
        self.compile(signature)
        source: Source = self.overloads[signature].library.source
        return source

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        # Otherwise each constant that a kernel passes would have a version compiled for it.
        return super().get_call_template(tuple(map(unliteral, arguments)), keywords)


class _Entry(NullCache):  # type: ignore[misc]
    def __init__(self, name: str, version: str) -> None:
        self._key = name, version

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        if not (content := cache.read(*self._key)):
            return None
        reduced, source = pickle.loads(content)
        compiled = CompileResult._rebuild(context, *reduced)
        compiled.library.source = source
        return compiled

    def save_overload(self, signature: Any, compiled: Any) -> None:
        parts, function = dict.fromkeys(compiled.library.parts()), compiled.fndesc
        compiled.library.source = source = Source(
            f"{function.modname}.{function.qualname}{function.argtypes}",
            function.mangled_name,
            [code for part in parts if not part.source for code in part.bitcode],
            [part.source for part in parts if part.source],
        )
        if not compiled.library.has_dynamic_globals:  # Such as the address of a global array of over 1 MB.
            cache.write(*self._key, serialize.dumps((compiled._reduce(), source)))
