"""Installing what the site is built with, and running Python as a browser will: under Pyodide."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tools import environment, programs
from tools.environment import ROOT, say

HERE = Path(__file__).parent
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"


@cache
def node() -> str:
    """Its path, once it and the packages in `package.json` are installed."""
    programs.install_missing(["Node"])
    npm, path = programs.find("Node"), shutil.which("node")
    if not (npm and path):
        sys.exit(programs.how_to_get("Node"))
    environment.prepare_node(npm)
    return path


@cache
def pyodide_info() -> dict[str, str]:
    """Such as the version of its Python."""
    node()
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


@cache
def libraries() -> Path:
    """A folder with those of `libraries.txt`, as built for Pyodide."""
    pins, folder = HERE / "libraries.txt", Path(sys.prefix) / "site-libraries"
    stamp, wanted = folder / ".installed", environment.fingerprint(pins)
    if not environment.is_stamped(stamp, wanted):
        say("Fetching the Python libraries for WebAssembly...")
        target = pyodide_info()
        shutil.rmtree(folder, ignore_errors=True)
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        command += ["--no-deps", "--no-compile", "--root-user-action=ignore", f"--requirement={pins}"]
        command += [f"--platform=pyemscripten_{target['abi_version']}_wasm32", "--only-binary=:all:"]
        command += [f"--python-version={target['python']}", "--ignore-requires-python", f"--target={folder}"]
        environment.run(command, environment.NEEDS_THE_INTERNET)
        stamp.write_text(wanted, encoding="utf-8")
    return folder


def run_in_pyodide(program: str, folders: Mapping[str, Path]) -> str:
    """What a Python program prints. It sees each of these folders of ours under the path that is its key."""
    command = [node(), str(HERE / "run-python.js"), json.dumps(dict(folders), default=str)]
    return subprocess.run(command, input=program, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
