"""Compiling kernels to a WebAssembly side module, from the LLVM code that Numba made of them."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm

from stoher.ai.kernels.numba_internals import Source

TRIPLE = "wasm32-unknown-emscripten"
# Safari has had all of these since 16.4.
FEATURES = "+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext,+simd128"
INSTRUCTIONS = Path(__file__).with_name("instructions.ll")
# What a kernel may take from Pyodide's C library.
C_LIBRARY = {"cos", "exp", "expf", "log", "logf", "pow", "sin", "tanh"}


def side_module(sources: Iterable[Source], entries: Any) -> bytes:
    """It exports the functions of `entries`, a module of `llvmlite.ir` that calls the kernels by name."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module = _for(machine, llvm.parse_assembly(str(entries)))
    exports = [function.name for function in module.functions if not function.is_declaration]
    faster = _for(machine, llvm.parse_assembly(INSTRUCTIONS.read_text(encoding="utf-8")))
    replaced = [function.name for function in faster.functions if not function.is_declaration]
    module.link_in(faster)
    for _, source in sorted(dict(_with_callees(sources, set())).items()):
        module.link_in(_module_of(source, replaced, machine))
    _hide_all_but(exports, module)
    _optimise(module, machine)
    needed = {each.name for each in _symbols(module) if each.is_declaration}
    if lacking := sorted(name for name in needed - C_LIBRARY if not name.startswith("llvm.")):
        raise ValueError(f"A kernel needs {', '.join(lacking)}, which a browser lacks. Use `lean_kernel`.")
    return _linked(machine.emit_object(module), exports)


def _with_callees(sources: Iterable[Source], seen: set[str]) -> Iterator[tuple[str, Source]]:
    for source in sources:
        if source.name not in seen:
            seen.add(source.name)
            yield source.name, source
            yield from _with_callees(source.callees, seen)


def _module_of(source: Source, replaced: list[str], machine: Any) -> Any:
    """Numba's symbols are unique only within a process, and kernels from the cache come from many."""
    module, *others = (_for(machine, llvm.parse_bitcode(code)) for code in source.bitcode)
    for other in others:
        module.link_in(other)
    _hide_all_but([source.symbol, *replaced], module)
    names = {each.symbol: each.name for each in [source, *source.callees]}
    for function in module.functions:
        if function.name in names:
            function.name = names[function.name]
    return module


def _for(machine: Any, module: Any) -> Any:
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    return module


def _symbols(module: Any) -> list[Any]:
    return [*module.functions, *module.global_variables]


def _hide_all_but(names: list[str], module: Any) -> None:
    for symbol in _symbols(module):
        if not (symbol.is_declaration or symbol.name in names):
            symbol.linkage = "internal"


def _optimise(module: Any, machine: Any) -> None:
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)


def _linked(code: bytes, exports: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        command = [sys.executable, "-m", "ziglang", "wasm-ld", "kernels.o", "-o", "kernels.wasm"]
        command += ["-shared", "--experimental-pic", "--import-memory", "--strip-all"]
        command += ["--unresolved-symbols=import-dynamic", *(f"--export={name}" for name in exports)]
        subprocess.run(command, cwd=folder, check=True)
        return Path(folder, "kernels.wasm").read_bytes()
