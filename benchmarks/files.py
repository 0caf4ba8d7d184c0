"""How reading grows with a file, and how soon the worst files are answered: `python benchmarks/files.py`."""

import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import chess.pgn

import stoher
from stoher import formats
from stoher.formats.limits import FILE_BYTES

FORMATS = {"pgn": "chess", "pdn": "draughts", "mat": "backgammon"}
FEW = 20
ACTIONS = 60
ROUNDS = 2
# Each is repeated to fill a megabyte.
AWKWARD = ["(", "{", "[", '[a "', '"', "1 - ", "9", "* ", "e4 ", "\n", "Game 1\n1 point match\n", "\xf8\n"]


def a_game(game: str, seed: int) -> stoher.Match:
    match, random = stoher.new(game, seed=seed, names=["Eva", "Petr"]), Random(seed)
    for _ in range(ACTIONS):
        if actions := match.actions():
            match.play("roll" if "roll" in actions else random.choice(actions))
    return match


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def read(path: Path, count: int) -> None:
    assert len(stoher.read_games(path)) == count


def read_with_python_chess(path: Path, count: int) -> None:
    with path.open(encoding="utf-8") as file:
        assert len(list(iter(lambda: chess.pgn.read_game(file), None))) == count


def compare(label: str, few: Callable[[], None], many: Callable[[], None]) -> None:
    """The small file is read ten times, so that both measurements meet as much noise."""
    rounds = [(sum(seconds(few) for _ in range(10)) / 10, seconds(many)) for _ in range(ROUNDS)]
    short, long = map(min, zip(*rounds, strict=True))
    print(f"| {label} | {short:.3f} s | {long:.2f} s | {long / short:.1f} |", flush=True)


def growth(folder: Path) -> None:
    print(f"| Format | {FEW} games | {10 * FEW} games | Ratio |\n|---|---|---|---|")
    few, many = folder / "few", folder / "many"
    for name, game in FORMATS.items():
        games = [a_game(game, seed).save(name) for seed in range(FEW)]
        few.write_text("\n".join(games), encoding="utf-8")
        many.write_text("\n".join(games * 10), encoding="utf-8")
        readers = {name: read} | ({"pgn, by python-chess": read_with_python_chess} if name == "pgn" else {})
        for label, reader in readers.items():
            compare(label, partial(reader, few, FEW), partial(reader, many, 10 * FEW))


def list_or_refuse(data: bytes) -> None:
    with suppress(ValueError):
        formats.entries_in(data)


def awkward_files() -> None:
    print(f"\nOver the size limit: {seconds(partial(list_or_refuse, bytes(FILE_BYTES + 1))):.3f} s")
    for piece in AWKWARD:
        data = piece.encode("latin-1") * (2**20 // len(piece))
        print(f"A megabyte of {piece!r}: {seconds(partial(list_or_refuse, data)):.2f} s", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        growth(Path(temporary))
    awkward_files()
