"""The chess search under Pyodide in Node, beside the native one: `python -m benchmarks.webassembly_speed`.

The two take turns, and the best of each counts, so that a busy moment does not decide.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from stoher.ai import cache
from tools.environment import ROOT
from tools.site import kernels, toolchain

TURNS = 5
# It prints the positions a second, under either build.
PROGRAM = """
import math, time
from chess import Board
from stoher.ai.advice import thinking_time
from stoher.ai.search.deepening import Effort
from stoher.games.chess.player.engine import ENGINE
from stoher.games.chess.player.position import compact

def speed():
    position = compact(Board("r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 9"))
    began = time.perf_counter()
    return ENGINE.think(position, [], Effort(100_000)).positions / (time.perf_counter() - began)

token = thinking_time.set(math.inf)
print(max(speed() for _ in range(10)))
thinking_time.reset(token)
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as built:
        kernels.build(Path(built))
        folders = {"/src": ROOT / "src", "/libraries": toolchain.libraries()}
        program = f"import sys; sys.path += {list(folders)}\n{PROGRAM}"
        folders[cache.SHIPPED.as_posix()] = Path(built)
        native = web = 0.0
        for _ in range(TURNS):
            native = max(native, float(subprocess.check_output([sys.executable, "-c", PROGRAM])))
            web = max(web, float(toolchain.run_in_pyodide(program, folders)))
    print(f"Positions a second: {native:,.0f} natively, {web:,.0f} under Pyodide, or {web / native:.2f}.")


if __name__ == "__main__":
    main()
