"""Outside programs that some checks need, and their installation on Debian and its kin."""

import os
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from tools.environment import say

# Set in CI, where a check that cannot run must fail rather than be skipped.
REQUIRED = bool(os.environ.get("STOHER_REQUIRE_PROGRAMS"))

# For each: the names that it goes by, and its Debian packages.
PROGRAMS = {
    # The headless shell runs the browser tests in about half the time.
    "Chromium": (
        ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"],
        "chromium-headless-shell fonts-dejavu-core",
    ),
    "Firefox": (["firefox-esr", "firefox"], "firefox-esr fonts-dejavu-core"),
    "WebKitGTK": (["WebKitWebDriver"], "webkit2gtk-driver fonts-dejavu-core"),
    "Xvfb": (["Xvfb"], "xvfb"),  # WebKitGTK needs a screen.
    "Node": (["npm"], "nodejs npm"),
    "Stockfish": (["stockfish"], "stockfish"),
    "GNU Backgammon": (["gnubg"], "gnubg"),
    "PostgreSQL": (["initdb"], "postgresql"),
    "nginx": (["nginx"], "nginx"),
    "SQLite": (["sqlite3"], "sqlite3"),
    "Czech Hunspell": (["hunspell"], "hunspell hunspell-cs"),
}
# Arguments with which a program fails if the data that it needs are not installed.
TRIALS = {"Czech Hunspell": ["-d", "cs_CZ", "-l"]}


def find(program: str) -> str | None:
    # Debian keeps games and servers off the PATH.
    postgresql = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
    folders = [*os.get_exec_path(), "/usr/games", "/usr/sbin", *postgresql]
    names, _ = PROGRAMS[program]
    path = next(filter(None, (shutil.which(name, path=os.pathsep.join(folders)) for name in names)), None)
    if path and program in TRIALS:
        trial = subprocess.run([path, *TRIALS[program]], input=b"", capture_output=True, check=False)
        return None if trial.returncode else path
    return path


def how_to_get(program: str) -> str:
    _, packages = PROGRAMS[program]
    return f"{program} is not on the PATH. Install it; on Debian, for example: apt install {packages}"


def missing(among: Iterable[str] = PROGRAMS) -> list[str]:
    return [program for program in among if not find(program)]


def install_missing(among: Iterable[str] = PROGRAMS) -> None:
    """One by one, so that a package which this system lacks does not keep out the others."""
    wanted = missing(among)
    if not wanted or not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    say(f"Installing with apt-get, which needs an administrator's rights: {', '.join(wanted)}...")
    if not shutil.which(apt[0]) or subprocess.call([*apt, "update"]):
        return
    for program in wanted:
        _, packages = PROGRAMS[program]
        install = [*apt, "install", "--yes", "--no-install-recommends", *packages.split()]
        subprocess.call(install, stdout=subprocess.DEVNULL)
