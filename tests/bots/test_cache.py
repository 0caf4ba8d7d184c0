"""Compiling and solving happen once, and nothing that befalls the cache costs more than time."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import stoher
from stoher.bots import preparation, storage
from stoher.bots.kernels import lean_kernel, solved

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "one byte changed": lambda content: content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
    "overwritten": lambda content: b"not what was stored\n" * 300,
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def doubled(number):
    return 2 * number


def was_compiled():
    """Uses a kernel as a new process would, and tells whether it had to be compiled."""
    fresh = lean_kernel(doubled)
    assert fresh(21) == 42
    return not fresh.stats.cache_hits


def was_solved():
    calls = []

    @solved
    def squares(size):
        calls.append(size)
        return np.arange(size) ** 2

    assert squares(4).tolist() == squares(4).tolist() == [0, 1, 4, 9]
    return bool(calls)


each_kind = pytest.mark.parametrize("was_worked_out", [was_compiled, was_solved])


def run(script, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.run(
        command, env=os.environ | environment, stdout=subprocess.PIPE, text=True, check=True
    ).stdout.split()


@each_kind
def test_the_work_is_done_once(cache, was_worked_out):
    assert [was_worked_out(), was_worked_out()] == [True, False]


@each_kind
def test_workers_that_start_together_share_the_work(cache, was_worked_out):
    together = threading.Barrier(3)

    def work(_):
        together.wait()
        return was_worked_out()

    with ThreadPoolExecutor(3) as workers:
        assert sorted(workers.map(work, range(3))) == [False, False, True]


@each_kind
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_mended(cache, was_worked_out, damage):
    was_worked_out()
    for file in cache.iterdir():
        file.write_bytes(DAMAGE[damage](file.read_bytes() or b"a lock, which was empty"))
    assert [was_worked_out(), was_worked_out()] == [True, False]


@each_kind
def test_a_cache_that_cannot_be_made_is_done_without(cache, was_worked_out):
    cache.write_text("A file is in the way.")
    assert [was_worked_out(), was_worked_out()] == [True, True]


@each_kind
def test_a_read_only_cache_is_read_and_left_tidy(cache, was_worked_out, monkeypatch):
    def refuse(*_):
        raise PermissionError

    with monkeypatch.context() as read_only:  # File modes would not stop an administrator.
        read_only.setattr(Path, "replace", refuse)
        assert [was_worked_out(), was_worked_out()] == [True, True]
        assert {file.suffix for file in cache.iterdir()} == {".lock"}
    was_worked_out()
    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert not was_worked_out()


@each_kind
def test_changed_code_is_not_served_from_the_cache(cache, was_worked_out, monkeypatch):
    was_worked_out()
    monkeypatch.setattr(storage, "fingerprint", lambda module: "another version")
    assert was_worked_out()


@pytest.mark.parametrize("part", ["alpha_beta", "bits", "chess.weights", "chess.attacks"])
def test_a_fingerprint_covers_what_a_module_imports(monkeypatch, part):
    fingerprint, source = storage.fingerprint.__wrapped__, storage.source
    before = fingerprint("stoher.bots.chess.engine")
    monkeypatch.setattr(storage, "source", lambda name: source(name) + "#" * (name == f"stoher.bots.{part}"))
    assert fingerprint("stoher.bots.chess.engine") != before


def test_choosing_an_opponent_loads_no_compiler():
    script = """
import sys
from stoher import bots
from stoher.games import find_game
bots.opponents(find_game("chess")), bots.readiness(find_game("chess"))
print(*sys.modules)
"""
    assert not {"numba", "numpy"} & set(run(script))


def test_a_prepared_player_compiles_nothing_more_and_leaves_the_package_alone():
    script = """
from random import Random
from stoher import bots
from stoher.bots import kernels
from stoher.engine import Match
from stoher.games import find_game
games = list(map(find_game, ["chess", "draughts", "morris", "chinese-checkers"]))
for game in games:
    bots.make_ready(game)
    print(bots.readiness(game))
kernels._Kernel.compile = None
for game in games:
    match = Match(game, 2, {})
    for level in ["easy", "medium", "hard"] * 3:
        match.play(bots.advise(match.game, match.choice, level, Random(1)).action)
    bots.turn(match.game).judge(100) if bots.is_searched(game) else bots.weigh(match.game, match.choice)
"""
    package = Path(stoher.__file__).parent
    before = {file for file in package.rglob("*") if file.is_file() and ".pyc" not in file.suffixes}
    assert run(script) == ["1.0"] * 4
    assert {file for file in package.rglob("*") if file.is_file() and ".pyc" not in file.suffixes} == before


@pytest.mark.skipif(sys.platform != "linux", reason="It moves the cache folder in Linux's way.")
def test_a_child_process_prepares_and_reports_its_progress(tmp_path):
    (tmp_path / "broken.py").write_text("def prepare(): raise MemoryError")
    (tmp_path / "slow.py").write_text("def prepare(): yield from (0.25, 0.5)")
    script = """
import broken, slow, threading
from stoher.bots import preparation
print(preparation.progress("slow"))
slow.prepare = None  # Only the child can do it.
preparation.start(["broken", "slow"])
for thread in set(threading.enumerate()) - {threading.current_thread()}:
    thread.join()
print(preparation._progress["slow"], preparation.progress("slow"), preparation.progress("broken"))
"""
    path = os.pathsep.join([str(tmp_path), *sys.path])
    printed = run(script, XDG_CACHE_HOME=str(tmp_path), PYTHONPATH=path, **{preparation.ON_DEMAND: ""})
    assert printed == ["0.0", "0.5", "1.0", "0.0"]
