"""The checkout's own virtual environment, shared by `play` and `test`. It needs only the standard library."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
NEEDS_THE_INTERNET = (
    "The installation failed, for the reason above. It needs the internet; try again when connected."
)


def prepare(extras: str = "") -> None:
    """Install the project, unless this very version of it is installed already."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"stoher needs Python 3.11 or later, and this is {sys.version.split()[0]}. See https://python.org."
        )
    home = FOLDER / "made-for"
    # An environment remembers its own path, so a checkout that has moved needs a new one.
    if not (PYTHON.exists() and is_stamped(home, str(ROOT))):
        say("Making a private Python environment in .venv...")
        run(
            [sys.executable, "-m", "venv", "--clear", str(FOLDER)],
            "The environment could not be made. On Debian or Ubuntu, install python3-venv first.",
        )
        home.write_text(str(ROOT), encoding="utf-8")
    wanted = fingerprint(ROOT / "pyproject.toml")
    if not is_stamped(FOLDER / f"installed{extras}", wanted):
        say("Installing what stoher needs. This happens once, and takes about a minute...")
        run(
            [
                str(PYTHON),
                "-m",
                "pip",
                "install",
                "--quiet",
                "--disable-pip-version-check",
                "--editable",
                f".{extras}",
            ],
            NEEDS_THE_INTERNET,
        )
        # pip compiles all but an editable project, and Python itself may have been told not to.
        subprocess.call([str(PYTHON), "-m", "compileall", "-q", "src"], cwd=ROOT, stdout=sys.stderr)
        for installed in {"", extras}:
            (FOLDER / f"installed{installed}").write_text(wanted, encoding="utf-8")


def prepare_node(npm: str) -> None:
    """Install what `package-lock.json` pins, unless that is done."""
    stamp = ROOT / "node_modules" / ".installed"  # An installation that was cut off has none.
    if not (stamp.exists() and has_pinned_packages()):
        say("Installing the JavaScript tools...")
        run([npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts"], NEEDS_THE_INTERNET)
        stamp.touch()


def has_pinned_packages() -> bool:
    """Installing again is a large download, so only a missing package or another version calls for it."""
    for folder, pinned in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        manifest = ROOT / folder / "package.json"
        if manifest.exists():
            if json.loads(manifest.read_bytes()).get("version") != pinned.get("version"):
                return False
        elif not pinned.get("optional"):  # An optional one is for another system.
            return False
    return True


def fingerprint(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def is_stamped(stamp: Path, value: str) -> bool:
    return stamp.exists() and stamp.read_text(encoding="utf-8") == value


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(command: "list[str]", advice: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(advice)
