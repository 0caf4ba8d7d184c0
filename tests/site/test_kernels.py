"""Under Pyodide, the computer players give the same answers as they do natively."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from filelock import FileLock
from llvmlite import ir

from stoher.ai import cache
from stoher.ai.kernels import kernel, packing
from stoher.registry import all_games, description_of
from tools.environment import ROOT
from tools.site import kernels, toolchain
from tools.site.kernel_entries import add_entry
from tools.site.webassembly import side_module

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
BOTH = ["advice", "searches", "draughts_endings", "a_sheet_that_was_not_shipped"]
PYODIDE_ONLY = ["hints_and_reviews", "a_call_that_was_not_compiled"]


@pytest.fixture(scope="session")
def built(program, tmp_path_factory):
    """The work is done once, under a lock. Other workers get it from the cache."""
    program("Node")
    kernels.build(folder := tmp_path_factory.mktemp("kernels"))
    return folder


@pytest.fixture(scope="session")
def answers(built, tmp_path_factory, worker_id):
    """Those under Pyodide, and the native ones. Pyodide is slow to start, so one worker asks everything."""
    shared = tmp_path_factory.getbasetemp()
    file = (shared if worker_id == "master" else shared.parent) / "answers.json"
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            native = subprocess.check_output([sys.executable, "-c", asking([str(HERE)], BOTH)], text=True)
            file.write_text(f"[{in_pyodide(built, tmp_path_factory.mktemp('installed'))}, {native}]")
    return json.loads(file.read_text())


def asking(folders, questions):
    return f"""
import json, sys
sys.path += {folders!r}
import questions
questions.set_up()
print(json.dumps({{name: getattr(questions, name)() for name in {questions!r}}}))
"""


def in_pyodide(built, installed):
    (about := installed / "stoher-0.dist-info").mkdir()
    (about / "METADATA").write_text("Name: stoher\nVersion: 0\n")
    (about / "entry_points.txt").write_text("[stoher.games]\nstoher = stoher.games\n")
    folders = {"/src": ROOT / "src", "/libraries": toolchain.libraries(), "/about": installed, "/tests": HERE}
    program = asking(list(folders), [*BOTH[:-1], *PYODIDE_ONLY, BOTH[-1]])  # The last one hides the tables.
    return toolchain.run_in_pyodide(program, folders | {cache.SHIPPED.as_posix(): built})


def test_every_player_gives_the_same_action_and_reason(answers):
    found, native = (each["advice"] for each in answers)
    assert found == native
    assert {key.split()[0] for key in found} == {
        each.id for each in all_games() if description_of(each).player
    }


def test_every_search_finds_the_same_in_as_many_positions(answers):
    found, native = (each["searches"] for each in answers)
    assert found == native
    assert set(found) == {"chess", "draughts", "morris"}


def test_the_draughts_tables_are_solved_on_the_device(answers):
    for each in answers:
        assert each["draughts_endings"] == [
            "It wins within 46 moves, whatever your opponent does.",
            "It is the only move that holds the draw.",
        ]


def test_every_game_gives_a_hint_and_a_review(answers):
    found = answers[0]["hints_and_reviews"]
    assert {game: is_own for game, (is_own, _) in found.items()} == {
        rules.id: bool(description_of(rules).player) for rules in all_games()
    }
    # Explaining a mistake calls kernels that playing does not.
    assert all(found[game][1] for game in ("backgammon", "chess", "draughts", "morris"))


def test_a_table_that_was_not_shipped_is_solved(answers):
    found, native = (each["a_sheet_that_was_not_shipped"] for each in answers)
    assert found == native


def test_a_call_that_was_not_compiled_is_named(answers):
    error = answers[0]["a_call_that_was_not_compiled"]
    assert error.startswith("MissingKernel: stoher.games.pig.solution.play_turn was not compiled for")
    assert "(float64[1d], float32[1d], float)" in error


def test_a_second_build_is_the_same_and_small(built, tmp_path):
    kernels.build(tmp_path)
    first, second = ({file.name: file.read_bytes() for file in each.iterdir()} for each in (built, tmp_path))
    assert first == second
    assert sum(map(len, first.values())) < 5_000_000


def zeros(size):
    return np.zeros(size).size


def test_a_kernel_that_makes_an_array_is_refused():
    allocating, entries = kernel(zeros), ir.Module()
    signature = (allocating.typeof_pyval(3),)
    add_entry(entries, "zeros.wasm", allocating, signature)
    with pytest.raises(ValueError, match="which a browser lacks"):
        side_module([allocating.source(signature)], entries)


@pytest.mark.parametrize("kind", [np.float64, np.float32, np.int64, np.uint8])
@pytest.mark.parametrize("shape", [(1,), (7, 2), (2, 5, 9)])
def test_packing_loses_nothing(kind, shape):
    noise = np.random.default_rng(1).bytes(np.prod(shape) * np.dtype(kind).itemsize)
    table = packing.unpacked(packing.packed(np.frombuffer(noise, kind).reshape(shape)))
    assert (table.dtype, table.shape, table.tobytes()) == (kind, shape, noise)
