"""How long `import stoher` takes, and `./play` to serve the box: `python benchmarks/start.py`."""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

PLAY = Path(__file__).parent.parent / "play"
RUNS = 10


def seconds_to_the_page(data: str) -> float:
    command = [sys.executable, str(PLAY), "--no-browser", "--port", "0", "--data", data]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            (url,) = re.findall(r"http://\S+", server.stdout.readline())
            build_opener(ProxyHandler({})).open(f"{url}?lang=cs").read()
            return time.perf_counter() - began
        finally:
            server.terminate()


def seconds_to_import() -> float:
    program = "import time; began = time.perf_counter(); import stoher; print(time.perf_counter() - began)"
    return float(subprocess.check_output([sys.executable, "-c", program]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        seconds_to_the_page(folder)  # The first start makes the database.
        times = [seconds_to_the_page(folder) for _ in range(RUNS)]
    print(f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s, of {RUNS} starts")
    imports = [1000 * seconds_to_import() for _ in range(RUNS)]
    print(f"median {statistics.median(imports):.0f} ms, slowest {max(imports):.0f} ms, of {RUNS} imports")
