"""Stockfish, for the chess analysis board. It lies beside the packs, and is fetched only on request."""

import json
from pathlib import Path

from stoher.web.static_site import OutsideEngine
from tools.site.packs import Files
from tools.site.toolchain import NODE_MODULES

PACKAGE = NODE_MODULES / "stockfish"
FOLDER = "stockfish"


def files() -> Files:
    return {path: file.read_bytes() for path, file in _by_path().items()}


def offers() -> dict[str, OutsideEngine]:
    """By game."""
    return {
        "chess": OutsideEngine(
            "Stockfish", [(path, file.stat().st_size) for path, file in _by_path().items()]
        )
    }


def _by_path() -> dict[str, Path]:
    """The script and the program. This build is small, and needs no special headers."""
    facts = json.loads((PACKAGE / "package.json").read_bytes())
    names = [f"stockfish-{facts['buildVersion']}-lite-single.{suffix}" for suffix in ("js", "wasm")]
    return {f"{FOLDER}/{facts['version']}/{name}": PACKAGE / "bin" / name for name in names}
