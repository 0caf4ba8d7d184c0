"""All that the computer players need under Pyodide: their kernels as WebAssembly, and their solved tables."""

import hashlib
import json
import multiprocessing
import os
import pickle
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache as once
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from stoher.ai import cache
from stoher.ai.kernels.webassembly import INDEX, Export
from stoher.engine import Game
from stoher.registry import descriptions
from tools.environment import say

MOST_PROCESSES = 4
_RECIPE = ["kernels.py", "kernel_trials.py", "kernel_entries.py", "webassembly.py", "instructions.ll"]


class Part(NamedTuple):
    """What one game needs."""

    files: dict[str, bytes]
    exports: dict[tuple[str, str], Export]  # By a kernel's name and signature.


def build(folder: Path) -> None:
    """Pyodide must find this folder at `stoher.ai.cache.SHIPPED`."""
    folder.mkdir(parents=True, exist_ok=True)
    index: dict[str, dict[str, Export]] = {}
    with cache.file_lock("webassembly"):
        for part in _parts():
            for name, content in part.files.items():
                (folder / name).write_bytes(content)
            for (kernel, signature), export in part.exports.items():
                index.setdefault(kernel, {}).setdefault(signature, export)
    (folder / INDEX).write_text(json.dumps(index, sort_keys=True), encoding="utf-8")


def _parts() -> Iterator[Part]:
    games = [each.rules for each in descriptions().values() if each.player and not each.is_from_outside]
    kept = {rules: cache.read(*_entry(rules)) for rules in games}
    if lacking := [rules for rules in games if not kept[rules]]:
        processes = min(os.cpu_count() or 1, MOST_PROCESSES)
        with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
            say("Compiling the computer players to WebAssembly. This takes up to a few minutes, once...")
            for rules, content in zip(lacking, pool.map(_pickled_part, lacking), strict=True):
                cache.write(*_entry(rules), content)
                kept[rules] = content
                if pickle.loads(content).exports:
                    say(f"  {rules.id}")
    return (pickle.loads(content) for content in kept.values() if content)


def _pickled_part(rules: type[Game]) -> bytes:
    # These are slow to import, and a build from the cache needs none of them.
    from llvmlite import ir

    from tools.site.kernel_entries import add_entry
    from tools.site.kernel_trials import Needs
    from tools.site.webassembly import side_module

    needs, library, entries = Needs(rules), f"{rules.id}.wasm", ir.Module()
    calls = dict(sorted(needs.calls.items()))
    part = Part(needs.entries, {key: add_entry(entries, library, *call) for key, call in calls.items()})
    if calls:
        part.files[library] = side_module((kernel.source(types) for kernel, types in calls.values()), entries)
    return pickle.dumps(part)


def _entry(rules: type[Game]) -> tuple[str, str]:
    return f"{rules.id}.webassembly", cache.fingerprint(rules.__module__) + _tools_version()


@once
def _tools_version() -> str:
    """The shared players count too, since they decide which kernels are called."""
    files = [*map(Path(__file__).with_name, _RECIPE), *sorted(Path(cache.__file__).parent.rglob("*.py"))]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    return " ".join([digest, *map(metadata.version, ["llvmlite", "numba", "ziglang"])])
