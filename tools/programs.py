"""Outside programs that some checks need, and how to get each."""

import os
import shutil
import subprocess
from pathlib import Path

# Set in CI, where a check that cannot run must fail rather than be skipped.
REQUIRED = bool(os.environ.get("STOHER_REQUIRE_PROGRAMS"))

# For each: the names that it goes by, and its Debian packages.
PROGRAMS = {
    # The headless shell runs the browser tests in about half the time.
    "Chromium": (
        ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"],
        "chromium-headless-shell",
    ),
    "Node": (["npm"], "nodejs npm"),
    "Stockfish": (["stockfish"], "stockfish"),
    "GNU Backgammon": (["gnubg"], "gnubg"),
    "PostgreSQL": (["initdb"], "postgresql"),
    "Czech Hunspell": (["hunspell"], "hunspell hunspell-cs"),
}
# Arguments with which a program fails if the data that it needs are not installed.
TRIALS = {"Czech Hunspell": ["-d", "cs_CZ", "-l"]}


def find(program: str) -> str | None:
    # Debian keeps games, and PostgreSQL's server programs, off the PATH.
    folders = [*os.get_exec_path(), "/usr/games", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    names, _ = PROGRAMS[program]
    path = next(filter(None, (shutil.which(name, path=os.pathsep.join(folders)) for name in names)), None)
    if path and program in TRIALS:
        trial = subprocess.run([path, *TRIALS[program]], input=b"", capture_output=True, check=False)
        return None if trial.returncode else path
    return path


def how_to_get(program: str) -> str:
    _, packages = PROGRAMS[program]
    return f"{program} is not on the PATH. Install it; on Debian, for example: apt install {packages}"


if __name__ == "__main__":
    print(*(packages for name, (_, packages) in PROGRAMS.items() if not find(name)))
