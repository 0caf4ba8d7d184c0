"""Checking and timing the daily puzzles: `python benchmarks/daily.py [cycle|year|pyodide]`."""

import json
import statistics
import sys
import tempfile
import time
from collections import Counter
from datetime import date
from pathlib import Path

from stoher.games.matchsticks.daily.week import WEEKS, problem_of

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.games import daily_checks as checks
from tools.environment import ROOT
from tools.site import toolchain

FIRST_MONDAY = date(2026, 12, 28)
_IN_PYODIDE = """
import sys, time
sys.path += {folders!r}
from tests.games import daily_checks as checks
seconds = []
for day, mark in list(checks.pinned().items())[:70]:
    began = time.perf_counter()
    checks.problem_of(day)
    seconds.append(time.perf_counter() - began)
    assert checks.fingerprint(day) == mark, day
print(seconds)
"""


def cycle() -> None:
    days, seconds = checks.days_from(FIRST_MONDAY, 7 * WEEKS), []
    for day in days:
        began = time.process_time()
        problem_of(day)
        seconds.append(time.process_time() - began)
    problems = list(map(problem_of, days))
    repeats = len(days) - len(set(map(checks.identity, problems)))
    print(f"{len(days)} days, {repeats} repeats: {dict(Counter(map(checks.kind_of, problems)))}")
    median, p99 = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"Seconds to make one: median {median:.2f}, p99 {p99:.2f}, most {max(seconds):.2f}")
    assert not repeats
    assert {day: checks.fingerprint(day) for day in days} == checks.pinned()


def in_pyodide() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (about := Path(folder, "stoher-0.dist-info")).mkdir()
        (about / "METADATA").write_text("Name: stoher\nVersion: 0\n")
        (about / "entry_points.txt").write_text("[stoher.games]\nstoher = stoher.games\n")
        folders = {
            "/src": ROOT / "src",
            "/root": ROOT,
            "/libraries": toolchain.libraries(),
            "/about": Path(folder),
        }
        seconds = json.loads(toolchain.run_in_pyodide(_IN_PYODIDE.format(folders=list(folders)), folders))
    median = statistics.median(seconds)
    print(
        f"Under Pyodide, {len(seconds)} are as pinned. Seconds: median {median:.2f}, most {max(seconds):.2f}"
    )


def year() -> None:
    days = checks.days_from(date(2027, 1, 1), 365)
    for day in days:
        checks.check_with_the_solver(day)
        checks.check_by_following_the_hints(day)
    print(f"{len(days)} puzzles pass the solver and the judge.")


if __name__ == "__main__":
    parts = {"cycle": cycle, "year": year, "pyodide": in_pyodide}
    for name in sys.argv[1:] or parts:
        parts[name]()
