"""Under Pyodide, the computer players give the same answers as they do natively."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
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


@pytest.fixture(scope="session")
def built(program, tmp_path_factory):
    """The work is done once, under a lock. Other workers get it from the cache."""
    program("Node")
    kernels.build(folder := tmp_path_factory.mktemp("kernels"))
    return folder


def asking(folders, questions):
    return f"""
import json, sys
sys.path += {folders!r}
import questions
questions.set_up()
print(json.dumps([getattr(questions, name)() for name in {questions!r}]))
"""


@pytest.fixture
def in_pyodide(built, tmp_path):
    (about := tmp_path / "stoher-0.dist-info").mkdir()
    (about / "METADATA").write_text("Name: stoher\nVersion: 0\n")
    (about / "entry_points.txt").write_text("[stoher.games]\nstoher = stoher.games\n")
    folders = {"/src": ROOT / "src", "/libraries": toolchain.libraries(), "/about": tmp_path, "/tests": HERE}
    mounted = folders | {cache.SHIPPED.as_posix(): built}
    return lambda *questions: json.loads(toolchain.run_in_pyodide(asking(list(folders), questions), mounted))


def natively(*questions):
    return json.loads(subprocess.check_output([sys.executable, "-c", asking([str(HERE)], questions)]))


def test_every_player_answers_as_it_does_natively(in_pyodide):
    advice, searches, libraries = in_pyodide("advice", "searches", "native_libraries")
    native_advice, native_searches = natively("advice", "searches")
    assert advice == native_advice
    assert searches == native_searches
    assert {key.split()[0] for key in advice} == {
        each.id for each in all_games() if description_of(each).player
    }
    assert set(searches) == {"chess", "draughts", "morris"}
    assert libraries == []


def test_every_game_gives_a_hint_and_a_review(in_pyodide):
    (found,) = in_pyodide("hints_and_reviews")
    assert {game: is_own for game, (is_own, _) in found.items()} == {
        rules.id: bool(description_of(rules).player) for rules in all_games()
    }
    # Explaining a mistake calls kernels that playing does not.
    assert all(found[game][1] for game in ("backgammon", "chess", "draughts", "morris"))


def test_a_missing_table_is_solved_and_a_missing_kernel_is_named(in_pyodide):
    mean, error = in_pyodide("a_sheet_that_was_not_shipped", "a_call_that_was_not_compiled")
    assert [mean] == natively("a_sheet_that_was_not_shipped")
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
