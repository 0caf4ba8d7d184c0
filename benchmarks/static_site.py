"""The static site's weight, speed and memory: `python benchmarks/static_site.py DIR [PART ...]`.

DIR is a build of this checkout. Each part begins with a browser that has never seen the site.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import Any

import site_processes
from playwright.sync_api import sync_playwright

import stoher
from stoher.registry import all_games, find_game

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))
from tests.site.devices import Device  # noqa: E402
from tests.site.hosting import FileHost  # noqa: E402
from tools import programs  # noqa: E402
from tools.site import python, toolchain  # noqa: E402

STARTS, REPLIES, SLOWER = 5, 3, 4
SECONDS_A_TURN, TURNS_A_GAME, READINGS = 5, 24, 6

IN_A_WORKER = """(program) => new Promise((resolve, reject) => {
  const worker = new Worker("site_worker.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data, worker.terminate());
  worker.onerror = ({ message }) => reject(new Error(message));
  worker.postMessage(program);
})"""
# From the start of the shell's navigation until the state after a tap is on show.
FIRST_MOVE = """async () => {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 4));
    return document.querySelector(selector);
  };
  const { seq } = (await until('#table[aria-busy="false"][data-seq]')).dataset;
  (await until('#offers [data-action="roll"]')).click();
  await until(`#table:not([data-seq="${seq}"])`);
  return parent.performance.now();
}"""
COUNT_WORKERS = """() => {
  window.started = 0;
  window.Worker = class extends Worker { constructor(...given) { super(...given); started++ } };
}"""
# The milliseconds from each state in which the computer is to move to the next. A person moves at random.
REPLY_TIMES = """([id, token, wanted]) => new Promise((resolve) => {
  const times = [];
  let since;
  const stop = stoher.engine.watch(JSON.stringify([id, token, "en"]), {
    onMessage(json) {
      const state = JSON.parse(json);
      if (!("seq" in state)) return;
      if (since) times.push(performance.now() - since);
      since = state.computer_to_move && performance.now();
      if (state.over || times.length >= wanted) return resolve(times, stop());
      const action = state.actions[Math.floor(Math.random() * state.actions.length)];
      const request = ["play", { table_id: id, seq: state.seq, action }, token, "en"];
      if (action) setTimeout(() => stoher.engine.call("play", JSON.stringify(request)), state.seq ? 0 : 3000);
    },
    onClose() {},
  });
})"""


def downloads(device: Any, host: Any, _: float) -> None:
    page = (host.folder / "index.html").read_text(encoding="utf-8")
    packs = json.loads(page.partition('id="build">')[2].partition("</script>")[0])["packs"]
    later = {f"packs/{part}" for name in ("players", "pages") for part in packs[name]["parts"]}
    host.refuses = later.__contains__
    player = device.visit()
    player.start("chess", ["human", "human"])
    for_the_box = takewhile(lambda sent: not sent[0].startswith("packs/"), host.sent)
    print(
        f"  the box: {sum(size for name, size in for_the_box if not name.endswith('worker.js')) / 1e3:.0f} kB"
    )
    print(f"  before the first game: {sum(size for _, size in host.sent) / 1e6:.1f} MB")
    host.refuses = lambda path: False
    player.page.goto("/")
    player.wait_until_stored()
    print(f"  everything: {sum(size for _, size in host.sent) / 1e6:.1f} MB")
    player.page.goto("/analysis/chess")
    player.click("#fetch-engine:not(:empty)")
    player.wait_for("#outside-engine[hidden]")
    apart = sum(size for name, size in host.sent if name.startswith("stockfish/"))
    print(f"  Stockfish, only on request: {apart / 1e6:.1f} MB")


def starts(device: Any, host: Any, _: float) -> None:
    player = device.visit().wait_until_stored()
    table = player.start("snakes-and-ladders", ["human", "human"], first=0)["id"]
    ours, bare = [], []
    for _ in range(STARTS):
        _rest(device)
        device.tab.goto(f"{host.url}#/tables/{table}")
        ours.append(player.page.evaluate(FIRST_MOVE))
        _rest(device)
        device.tab.goto(f"{host.url}bare/index.html")
        bare.append(device.tab.evaluate(IN_A_WORKER, ""))
    own, other = statistics.median(ours), statistics.median(bare)
    print(
        f"  a later start: {own:.0f} ms, which is {own / other:.2f} of a bare loadPyodide() ({other:.0f} ms)"
    )

    player = device.visit()
    player.start("pig", ["human", "easy"], first=1)
    device.tab.evaluate(COUNT_WORKERS)
    for game in ("chess", "yacht", "ludo"):
        player.page.goto("/")
        player.start(game, ["human", "easy"], first=0)
    print(f"  starts of Python in three more games: {device.tab.evaluate('() => started')}")


def speed(device: Any, host: Any, _: float) -> None:
    device.tab.goto(f"{host.url}bare/index.html")
    program = (HERE / "site_work.py").read_text(encoding="utf-8")
    (ms, records), (positions, line) = json.loads(device.tab.evaluate(IN_A_WORKER, program))
    _rest(device)
    native = subprocess.check_output([sys.executable, "-c", program])
    (native_ms, native_records), (native_positions, native_line) = json.loads(native)
    print(f"  an action with its view: {ms:.2f} ms, {ms / native_ms:.2f} times CPython's")
    print(
        f"  chess search: {positions:,.0f} positions a second, {positions / native_positions:.2f} of native"
    )
    print(f"  the same records and line: {(records, line) == (native_records, native_line)}")


def replies(device: Any, host: Any, _: float) -> None:
    """Each game's player is new to the worker. A person takes three seconds over the first move."""
    player = device.visit().wait_until_stored()
    player.start("pig", ["human", "best"], first=1)
    player.page.goto("/")
    times = {}
    with site_processes.slowed(SLOWER):
        for game in all_games():
            if game.has_choices and 2 in game.player_counts:
                made = player.call(
                    "create_table", game=game.id, seats=["human", "best"], options={"first": 0}
                )
                wanted = REPLIES if game.kind == "board" else 2 * REPLIES
                times[game.id] = device.tab.evaluate(REPLY_TIMES, [made["id"], made["token"], wanted])
    every = sorted(((each, game) for game, all_times in times.items() for each in all_times), reverse=True)
    slowest = ", ".join(f"{game} {each:.0f}" for each, game in every[:6])
    print(f"  {len(every)} replies of best in {len(times)} games, slowed {SLOWER} times")
    print(f"  the slowest, in ms: {slowest}")


def memory(device: Any, host: Any, minutes: float) -> None:
    """Games at random, against `best`, with a hint in each and a Review of any that ends."""
    device.tab.goto(f"{host.url}bare/index.html")
    time.sleep(10)
    empty, random, began = site_processes.megabytes(), Random(1), time.monotonic()
    player = device.visit().wait_until_stored()
    games = 0
    for reading in range(1, READINGS + 1):
        while time.monotonic() - began < 60 * minutes * reading / READINGS:
            kind = ("board", "dice", "dice", "matchsticks")[games % 4]
            _play_a_while(player, random.choice([game.id for game in stoher.catalog() if game.kind == kind]))
            games += 1
        more, passed = site_processes.megabytes() - empty, (time.monotonic() - began) / 60
        print(f"  after {passed:.0f} minutes and {games} games: {more:.0f} MB more than with an empty page")


def _play_a_while(player: Any, game: str) -> None:
    player.page.goto("/")
    player.wait_until_stored()
    player.start(game, ["human", "best"] if 2 in find_game(game).player_counts else ["human"])
    if player.state["has_choices"] and not player.state["over"]:
        player.activate("#hint")
    while not player.state["over"] and player.state["seq"] < TURNS_A_GAME:
        time.sleep(SECONDS_A_TURN)
        player.play()
    if player.state["over"] and find_game(game).kind != "matchsticks":
        player.activate("#start-review")
        time.sleep(SECONDS_A_TURN)


def _rest(device: Any) -> None:
    """Until the last page's workers have gone."""
    device.tab.goto("about:blank")
    time.sleep(3)


@contextmanager
def _with_bare_pyodide(site: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        folder = shutil.copytree(site, Path(name, "site"))
        bare = shutil.copytree(toolchain.PYODIDE, folder / "bare")
        shutil.copy(HERE / "site_worker.js", bare)
        (bare / "index.html").write_text("<!doctype html><title>Empty</title>", encoding="utf-8")
        with zipfile.ZipFile(bare / "files.zip", "w") as files:
            for path, content in (python.rules_pack() | python.players_pack()).items():
                files.writestr(path.lstrip("/"), content)
        yield folder


def main() -> None:
    parts = {part.__name__: part for part in (downloads, starts, speed, replies, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dir", type=Path)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--engines", default="chromium,firefox,webkit")
    parser.add_argument("--minutes", type=float, default=60, help="of play, for memory")
    given = parser.parse_args()
    with _with_bare_pyodide(given.dir) as folder, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=programs.find("Chromium"))
        chromium.close()  # Each device starts its own, of the same type.
        for engine in given.engines.split(","):
            print(engine)
            for part in given.parts:
                host = FileHost(folder, compresses=part == "downloads")
                with (
                    tempfile.TemporaryDirectory() as profile,
                    closing(Device(engine, host.url, Path(profile), programs.find, chromium)) as device,
                ):
                    parts[part](device, host, given.minutes)
                host.stop()


if __name__ == "__main__":
    main()
