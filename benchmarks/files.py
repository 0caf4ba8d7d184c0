"""Reading files: `python benchmarks/files.py [GAMES]`. All times are of the CPU.

It reads a bulletin of random games beside python-chess, and then looks for awkward text that takes more than
its share of time as it grows.
"""

import io
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

import chess.pgn

import stoher
from stoher import formats

DISTINCT = 200
PLIES = 80
TAGS = {
    "Event": "41st City Open 2024",
    "Site": "Pardubice CZE",
    "Date": "2024.07.19",
    "Round": "3.14",
    "White": "Nováková, Eva",
    "Black": "Dvořák, Petr",
    "Result": "1/2-1/2",
    "WhiteTitle": "WIM",
    "BlackTitle": "FM",
    "WhiteElo": "2210",
    "BlackElo": "2345",
    "ECO": "A00",
    "Opening": "Irregular opening",
    "WhiteFideId": "300001",
    "BlackFideId": "300002",
    "EventDate": "2024.07.17",
}
# Each piece is repeated after each beginning.
BEGINNINGS = [
    "",
    '[Event "',
    '[Event "a"]\n1. e4 ',
    "1. e4 so ",
    "1 point match\nGame 1\n",
    "8/8/8/8/8/8/k7/6RK w\n",
]
PIECES = [
    *'({[";9 \n.-*%>/!',
    '[a "',
    'a" ',
    "1 - ",
    "1. ",
    "1. e4 ",
    "e4 * ",
    "a\n",
    "{a} ",
    "(a) ",
    "; 2. e4",
    "8/",
]
PIECES += ["W:W1,", "a1-", "Game 1\n", "1) 31: ", "a : 1 ", '[a "b"]\n', "x 1. e4 so\n", "1. e4 (\n", "{\n"]
SMALL = 10_000


def bulletin(count: int) -> str:
    """python-chess writes it."""
    games = []
    for seed in range(min(count, DISTINCT)):
        board, random = chess.Board(), Random(seed)
        while board.ply() < PLIES and not board.is_game_over():
            board.push(random.choice(list(board.legal_moves)))
        game = chess.pgn.Game.from_board(board)
        game.headers.update(TAGS | ({"Result": board.result()} if board.is_game_over() else {}))
        games.append(game.accept(chess.pgn.StringExporter()) + "\n\n")
    return "".join(islice(cycle(games), count))


def ours(path: Path) -> int:
    return sum(match.over for match in stoher.read_games(path))


def theirs(path: Path) -> int:
    """It keeps no game, which is the quickest way."""
    file = io.StringIO(path.read_text(encoding="utf-8"))
    return sum(not game.errors for game in iter(lambda: chess.pgn.read_game(file), None))


def last_game(path: Path) -> int:
    """As the page does it: the list, and then one game."""
    count = len(formats.read_file(path))
    return count * bool(formats.entry_in(path.read_bytes(), path.name, count).open().match.outcome)


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def measured(read: Callable[[Path], int], path: Path, count: int) -> tuple[float, int]:
    began = time.process_time()
    assert read(path) == count
    return time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def compare(path: Path, count: int) -> None:
    path.write_text(bulletin(count), encoding="utf-8")
    print(f"{count} games, {path.stat().st_size / 2**20:.1f} MB\n")
    print("| Reader | Seconds | Beside python-chess | Peak MB |\n|---|---|---|---|")
    peer = 0.0
    for label, read in {
        "python-chess": theirs,
        "read_games": ours,
        "The list and one game": last_game,
    }.items():
        with ProcessPoolExecutor(1, get_context("spawn")) as alone:  # For a peak of its own.
            taken, peak = alone.submit(measured, read, path, count).result()
        peer = peer or taken
        print(f"| {label} | {taken:.1f} | {taken / peer:.2f} | {peak} |", flush=True)


def open_or_refuse(data: bytes) -> None:
    with suppress(ValueError):
        match = formats.entries_in(data)[0].open().match
        formats.write(match, formats.formats_of(match.rules)[1])


def awkward_text() -> None:
    """Four times as much should take four times as long. A square would make that sixteen."""
    rows = []
    for beginning in BEGINNINGS:
        for piece in PIECES:
            texts = (beginning + piece * (size // len(piece)) for size in (SMALL, 4 * SMALL))
            short, long = (seconds(partial(open_or_refuse, text.encode())) for text in texts)
            # Below a few milliseconds a ratio is mostly noise.
            rows.append((long / max(short, 0.003), long * 2**20 / (4 * SMALL), beginning + piece))
    print(f"\nOf {len(rows)} kinds of awkward text, the three that grow fastest and the three slowest:")
    for growth, pace, text in [*sorted(rows)[-3:], *sorted(rows, key=lambda row: row[1])[-3:]]:
        print(f"  {text!r}: {growth:.1f} times as long for four times as much, {pace:.1f} s a megabyte")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        compare(Path(temporary, "bulletin.pgn"), int(sys.argv[1]) if sys.argv[1:] else 10_000)
    awkward_text()
