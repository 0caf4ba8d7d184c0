"""How long `./play` takes to serve the box, once installed: `python benchmarks/start.py`."""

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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        seconds_to_the_page(folder)  # The first start makes the database.
        times = [seconds_to_the_page(folder) for _ in range(RUNS)]
    print(f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s, of {RUNS} starts")
