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
from stoher.ai import cache, preparation
from stoher.ai.kernels import lean_kernel, solved
from tests.plugins import install

pytestmark = pytest.mark.slow

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "one byte changed": lambda content: content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
    "overwritten": lambda content: b"not what was stored\n" * 300,
}


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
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
def test_the_work_is_done_once(cache_folder, was_worked_out):
    assert [was_worked_out(), was_worked_out()] == [True, False]


@each_kind
def test_workers_that_start_together_share_the_work(cache_folder, was_worked_out):
    together = threading.Barrier(3)

    def work(_):
        together.wait()
        return was_worked_out()

    with ThreadPoolExecutor(3) as workers:
        assert sorted(workers.map(work, range(3))) == [False, False, True]


@each_kind
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_mended(cache_folder, was_worked_out, damage):
    was_worked_out()
    for file in cache_folder.iterdir():
        file.write_bytes(DAMAGE[damage](file.read_bytes() or b"a lock, which was empty"))
    assert [was_worked_out(), was_worked_out()] == [True, False]


@each_kind
def test_a_cache_that_cannot_be_made_is_done_without(cache_folder, was_worked_out):
    cache_folder.write_text("A file is in the way.")
    assert [was_worked_out(), was_worked_out()] == [True, True]


@each_kind
def test_a_read_only_cache_is_read_and_left_tidy(cache_folder, was_worked_out, monkeypatch):
    def refuse(*_):
        raise PermissionError

    with monkeypatch.context() as read_only:  # File modes would not stop an administrator.
        read_only.setattr(Path, "replace", refuse)
        assert [was_worked_out(), was_worked_out()] == [True, True]
        assert {file.suffix for file in cache_folder.iterdir()} == {".lock"}
    was_worked_out()
    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert not was_worked_out()


@each_kind
def test_changed_code_is_not_served_from_the_cache(cache_folder, was_worked_out, monkeypatch):
    was_worked_out()
    monkeypatch.setattr(cache, "fingerprint", lambda module: "another version")
    assert was_worked_out()


@pytest.mark.parametrize(
    ("file", "matters"),
    [
        ("ai/search/alpha_beta.py", True),
        ("games/chess/player/net.py", True),
        ("games/chess/rules.py", True),
        ("games/morris/rules.py", False),
    ],
)
def test_a_fingerprint_covers_the_games_own_code_and_what_is_shared(monkeypatch, file, matters):
    fingerprint, read = cache.fingerprint.__wrapped__, Path.read_bytes
    monkeypatch.setattr(cache, "_digest_of", cache._digest_of.__wrapped__)
    before = fingerprint("stoher.games.chess.player.engine")
    monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + b"#" * path.as_posix().endswith(file))
    assert (fingerprint("stoher.games.chess.player.engine") != before) == matters


def test_choosing_an_opponent_loads_no_compiler():
    script = """
import sys
from stoher import ai
from stoher.ai import preparation
from stoher.opponents import opponents
from stoher.registry import find_game
opponents(find_game("chess")), preparation.readiness(find_game("chess"))
print(*sys.modules)
"""
    assert not {"numba", "numpy"} & set(run(script))


def test_a_prepared_player_compiles_nothing_more_and_leaves_the_package_alone():
    script = """
from random import Random
from stoher import ai
from stoher.ai import preparation
from stoher.opponents import opponents
from stoher.ai import kernels
from stoher.engine import Match
from stoher.registry import find_game
games = list(map(find_game, ["chess", "draughts", "morris", "chinese-checkers"]))
for game in games:
    preparation.make_ready(game)
    print(preparation.readiness(game))
kernels.Kernel.compile = None
for game in games:
    match = Match(game, 2, {})
    for level in ["easy", "medium", "hard"] * 3:
        match.play(ai.advise(match, level, Random(1)).action)
    turn = ai.player_at(match).search_position
    turn(match.game).judge(100) if turn else ai.weigh(match)
"""
    package = Path(stoher.__file__).parent
    before = {file for file in package.rglob("*") if file.is_file() and ".pyc" not in file.suffixes}
    assert run(script) == ["1.0"] * 4
    assert {file for file in package.rglob("*") if file.is_file() and ".pyc" not in file.suffixes} == before


@pytest.mark.skipif(sys.platform != "linux", reason="It moves the cache folder in Linux's way.")
def test_a_child_process_prepares_and_reports_its_progress(tmp_path):
    script = """
import threading
from dataclasses import replace
from stoher import registry
from stoher.ai import preparation
broken, slow = map(registry.find_game, ["broken", "slow"])
print(preparation.readiness(slow))
registry.descriptions()[slow] = replace(registry.description_of(slow), player=None)  # Only the child has one.
preparation.prepare_in_background([broken, slow])
for thread in set(threading.enumerate()) - {threading.current_thread()}:
    thread.join()
print(preparation._progress[slow], preparation.readiness(slow), preparation.readiness(broken))
"""
    games = """
from stoher.authoring import Description, Player
from stoher.games.fifty.rules import Fifty
def described(id, prepare):
    rules = type(id, (Fifty,), {"id": id, "__module__": __name__})
    return Description(__name__, rules, Player(None, {}, prepare), prepared_levels=["best"])
GAME = [described("broken", lambda: 1 / 0), described("slow", lambda: (0.25, 0.5))]
"""
    installed = install(tmp_path, "lazy", games, games={"lazy": "lazy"})
    printed = run(script, XDG_CACHE_HOME=str(tmp_path), **installed, **{preparation.ON_DEMAND: ""})
    assert printed == ["0.0", "0.5", "1.0", "0.0"]
