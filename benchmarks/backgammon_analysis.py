"""Our analysis of backgammon beside GNU Backgammon's: `python benchmarks/backgammon_analysis.py FOLDER`.

It takes each .mat file in the folder, and keeps GNU Backgammon's analysis beside it. With `--play`, it first
adds a game or match between `hard` and `medium`, who make errors.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any, cast

from matches import computer, play

from stoher import formats
from stoher.ai.coach.findings import positions
from stoher.engine import Match
from stoher.games.backgammon.moves import START
from stoher.games.backgammon.player import ranking, tally
from stoher.games.backgammon.player.appraisal import error_rate
from stoher.games.backgammon.player.gnu_nets import GnuNets
from stoher.games.backgammon.player.odds import Nets
from stoher.games.backgammon.player.own_nets import OwnNets
from stoher.games.backgammon.rules import DOUBLE, Backgammon


def analysed(file: Path) -> dict[str, Any]:
    kept = file.with_suffix(".json")
    if not kept.exists():
        if not (program := shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")):
            sys.exit("GNU Backgammon is not on the PATH. On Debian, for example: apt install gnubg")
        with tempfile.TemporaryDirectory() as home:
            shutil.copy(file, Path(home, "match.mat"))
            bare, nothing = {"PATH": os.defpath, "HOME": home}, subprocess.DEVNULL
            command = [program, "-t", "-q", "-p", str(Path(__file__).resolve().with_name("gnu_analysis.py"))]
            subprocess.run(command, cwd=home, env=bare, stdin=nothing, stdout=nothing, check=True)
            shutil.copy(Path(home, "analysis.json"), kept)
    return cast(dict[str, Any], json.loads(kept.read_text(encoding="utf-8")))


def their_figures(stats: dict[str, Any]) -> str:
    moves, cube, dice = stats["moves"], stats["cube"], stats["dice"]
    decisions = moves["unforced-moves"] + cube["close-cube"]
    lost = moves["error-skill"], cube["error-skill"]
    return figures(1000 * sum(lost) / decisions, decisions, *lost, dice["luck"], dice["luck-cost"])


def our_figures(own: list[tally.Entry]) -> str:
    decisions = [each for each in own if each.kind != "throw"]
    totals = [sum(each.equity for each in own if each.kind == kind) for kind in ("play", "cube", "throw")]
    luck = sum(each.equity * each.stake for each in own if each.kind == "throw")
    return figures(error_rate(decisions), len(decisions), *totals, luck)


def figures(rate: float, decisions: int, *totals: float) -> str:
    return f"{rate:.1f} | {decisions} | " + " | ".join(f"{total:.3f}" for total in totals)


def differences(
    nets: Nets, match: Match, throws: set[int], theirs: dict[str, Any]
) -> Iterator[tuple[str, float]]:
    """Between the analysis board's figures and theirs, at each unforced decision."""
    records = [
        each for game in theirs["games"] for each in game["game"] if each["action"] in ("move", DOUBLE)
    ]
    done = 0  # The throws and doubles so far.
    for number, twin, choice, step in positions(match):
        game = cast(Backgammon, twin.game)
        if len(choice.actions) > 1 and not game.doubling and step.action in choice.actions:
            ours = ranking.judged(nets, game, choice, effort=1).ranking.candidates
            record = records[done - bool(game.offered)].get("analysis", {})
            if game.offered:
                best = record["moves"][0]
                yield "The best play's equity", abs(ours[0].equity - best["score"])
                yield "Its wins", abs(ours[0].rates[0] - best["probs"][0])
                yield "Its gammons", abs(ours[0].rates[1] - best["probs"][1])
            elif "nd-cubeful-eq" in record:
                held, taken = record["nd-cubeful-eq"], record["dt-cubeful-eq"]
                if held - min(taken, 1) < tally.CLOSE_CUBE:
                    yield "A close cube: no double", abs(ours[0].equity - held)
                    yield "Double, take", abs(ours[1].equity - taken)
                    yield "Another decision to double", ours[0].is_right != (held > min(taken, 1))
                    yield "Another answer", (ours[1].equity > 1) != (taken > 1)
        done += step.action == DOUBLE or number in throws


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--play", type=int, metavar="POINTS", help="0 is a single game")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.play is not None:
        seeds = range(2 * options.seed, 2 * options.seed + 1)
        [(match, _)] = play(
            Backgammon, computer("hard"), computer("medium"), seeds, {"match_to": options.play}
        )
        name = f"levels-{options.play}-{options.seed}.mat"
        (options.folder / name).write_text(formats.write(match, "mat"), encoding="utf-8")
    judges: dict[str, Nets] = {"GNU nets": GnuNets(), "Our nets": OwnNets()}
    apart: dict[tuple[str, ...], list[float]] = defaultdict(list)
    print(
        "| File | Seat | Judge | Error rate | Decisions | Plays lose | Cube loses | Luck | At stake | CPU |"
    )
    for file in sorted(options.folder.glob("*.mat")):
        match, theirs = formats.entry_in(file.read_bytes(), file.name, 1).open().match, analysed(file)
        rows = [
            (seat, f"GNU Backgammon | {their_figures(theirs['stats'][side])} |")
            for seat, side in enumerate("XO")
        ]
        for name, nets in judges.items():
            nets.odds(START)
            nets.odds_a_throw_ahead(nets.after_throw(START, (3, 1)))  # Compiling is not timed.
            began = time.process_time()
            found = list(tally.entries(nets, match))
            seconds = time.process_time() - began
            for seat in (0, 1):
                own = [each for each in found if each.seat == seat]
                rows.append((seat, f"{name} | {our_figures(own)} | {seconds:.0f} s"))
            throws = {each.step for each in found if each.kind == "throw"}
            for what, size in differences(nets, match, throws, theirs):
                apart[name, "match" if match.options["match_to"] else "money", what].append(size)
        for seat, row in sorted(rows, key=lambda row: row[0]):
            print(f"| {file.stem} | {seat} | {row} |", flush=True)
    for key, sizes in sorted(apart.items()):
        print(f"{', '.join(key)}: mean {fmean(sizes):.4f}, most {max(sizes):.3f}, of {len(sizes)}")


if __name__ == "__main__":
    main()
