"""How the players of dice games fare: `python benchmarks/dice.py [--players N] [--times N] [GAME ...]`.

Each level plays the one below, and `best` plays a yardstick. The same dice are played from every seat, and
the interval is over such sets of games, which cancels much of the luck. The lower levels lie further apart,
and play a quarter of the games.
"""

import argparse
import statistics
from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from matches import Player, average, computer, points

from stoher import ai
from stoher.ai.bots import RANDOM
from stoher.ai.coach.reasons import ranked
from stoher.engine import ROLL, Dice, Match
from stoher.games.pig.rules import HOLD, Pig
from stoher.registry import find_game


def keep_pace_and_end_race(match: Match, random: Random) -> str:
    """Neller and Presser's rule of thumb for Pig."""
    game, choice = match.game, match.open_choice()
    assert isinstance(game, Pig)
    others = list(game.banked)
    own = others.pop(choice.seat)
    racing = max(game.banked) >= game.target - 29
    enough = game.target if racing else 21 + round((max(others) - own) / 8)
    return HOLD if game.at_stake >= max(1, min(enough, game.target - own)) else ROLL


def for_the_mean(match: Match, random: Random) -> str:
    """The solved sheet, with no regard for the others."""
    choice, solver = match.open_choice(), ai.player_at(match).solo_solver(match.game)
    assert solver
    return choice.actions[0] if len(choice.actions) == 1 else ranked(solver.forecast(match.game, choice))[0]


class Row(NamedTuple):
    game: str
    games: int
    yardstick: tuple[str, Player] | None = None
    options: tuple[tuple[str, object], ...] = ()

    @property
    def label(self) -> str:
        return " ".join([f"`{self.game}`", *(f"`{name}={value}`" for name, value in self.options)])


FLAT = "flat betting", computer("medium")
MEAN = "exact play for the mean", for_the_mean
ROWS = [
    Row("yacht", 320, MEAN),
    Row("yartee", 320, MEAN),
    Row("general", 320, MEAN),
    Row("poker-dice", 320, MEAN),
    Row("hooligan", 2000),
    Row("pig", 4000, ("keep pace and end race", keep_pace_and_end_race)),
    Row("dice-100", 4000),
    Row("dice-100", 1000, options=(("rules", "ten-thousand"), ("target", 10_000))),
    Row("thirty-six", 10_000),
    Row("twenty-one", 16_000),
    Row("ship-captain-crew", 8000),
    Row("cubilete", 600),
    Row("indian-dice", 4000),
    Row("everest", 2000),
    Row("par", 2000),
    Row("baseball", 1000, options=(("mode", "high_dice"),)),
    Row("centennial", 1000),
    Row("hazard", 600, FLAT),
    Row("barbooth", 600, FLAT),
    Row("sumo", 600, FLAT),
    Row("sumo", 600, FLAT, (("mode", "dealer"),)),
    Row("heaven-and-nine", 600, FLAT),
    Row("ten", 2000, FLAT),
    Row("baseball", 600, FLAT),
    Row("cee-lo", 2000, ("always raising", computer("medium"))),
]


def points_won(row: Row, seats: list[Player], seat: int, deal: int) -> float:
    """Each turn has dice of its own, so that two games which part ways still throw alike."""
    dice, random = Random(), Random(f"{deal} {seat}")
    match = Match(find_game(row.game), len(seats), dict(row.options), dice=Dice(dice))
    turns, mover = count(), None
    while match.choice:
        if mover != match.choice.seat:
            dice.seed(f"{deal} {next(turns)}")
        mover = match.choice.seat
        match.play(seats[mover](match, random))
    return points(match, seat)


def result(row: Row, ours: str, theirs: Player, players: int) -> str:
    games = row.games if ours == "best" else row.games // 4
    tables = [
        [computer(ours) if each == seat else theirs for each in range(players)] for seat in range(players)
    ]
    deals = [
        statistics.fmean(100 * points_won(row, seats, seat, deal) for seat, seats in enumerate(tables))
        for deal in range(max(2, games // players))
    ]
    return average(deals, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--players", type=int, default=2, help="with more than two, only `best` is measured")
    parser.add_argument(
        "--times", type=float, default=1, help="play this many times the usual number of games"
    )
    asked = parser.parse_args()
    pairs = list(pairwise([RANDOM, *ai.LEVELS]))[0 if asked.players == 2 else -1 :]
    print(f"Per cent of the points, with a 95% interval. An equal share is {100 / asked.players:.1f}.\n")
    print(
        "| Game | Games |",
        *(f"{stronger} v. {weaker} |" for weaker, stronger in pairs),
        "best v. yardstick |",
    )
    print("|---" * (len(pairs) + 3) + "|")
    for row in ROWS:
        is_asked = row.game in asked.games or not asked.games
        if is_asked and asked.players in find_game(row.game).counts_with(dict(row.options)):
            row = row._replace(games=asked.players * max(2, round(row.games * asked.times / asked.players)))
            cells = [result(row, stronger, computer(weaker), asked.players) for weaker, stronger in pairs]
            if row.yardstick:
                name, yardstick = row.yardstick
                cells.append(f"{result(row, 'best', yardstick, asked.players)}, {name}")
            print("|", " | ".join([row.label, str(row.games), *cells, ""][: len(pairs) + 3]), "|", flush=True)


if __name__ == "__main__":
    main()
