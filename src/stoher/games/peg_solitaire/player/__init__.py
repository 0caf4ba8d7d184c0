"""Peg solitaire: `best` solves it, and the other levels look only a little way."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from stoher.ai.advice import Advice, Level
from stoher.ai.player import ANY, Player
from stoher.engine import Choice, Counted, Seat, Text
from stoher.games.peg_solitaire.player.solver import BRISK, THOROUGH, best_finish, look_ahead
from stoher.games.peg_solitaire.rules import EVERY_HOLE, HOLES, PegSolitaire, after, moves

# For each level: how many of the jumps on offer it notices, how many positions it keeps in mind, and how
# many jumps ahead it looks.
SIGHT = {"easy": (2, 2, 1), "medium": (5, 3, 2), "hard": (12, 6, 8)}


def prepare() -> None:
    pegs = EVERY_HOLE ^ HOLES["d4"]
    look_ahead(pegs, HOLES["d4"], moves(pegs), width=1)


def advise(game: PegSolitaire, choice: Choice, level: Level, random: Random) -> Advice:
    goal, jumps = HOLES[game.hole], random.sample(list(game.offered.values()), len(game.offered))
    if level != "best":
        noticed, width, depth = SIGHT[level]
        line = look_ahead(game.pegs, goal, jumps[:noticed], width, depth)
        return Advice(line.jump.action, Text("It keeps the pegs together, so that none is left stranded."))
    line, may_be_perfect = best_finish(game.pegs, goal, jumps, THOROUGH)
    left = line.end.bit_count()
    if after(game.pegs, line.jump) == goal:
        return Advice(line.jump.action, Text("That leaves one peg, in the marked hole."))
    if line.end == goal:
        why: Text = Counted(
            "You can still win: after this, {n} more jump leaves one peg in the marked hole.",
            "You can still win: after this, {n} more jumps leave one peg in the marked hole.",
            game.pegs.bit_count() - 2,
        )
        return Advice(line.jump.action, why)
    verdict = (
        Text("The computer finds no perfect finish from here, though it cannot try every way.")
        if may_be_perfect
        else Text("A perfect finish is no longer possible, unless you take some jumps back.")
    )
    figures = Counted("This can still leave only {n} peg.", "This can still leave only {n} pegs.", left)
    return Advice(line.jump.action, Text("{reason} {figures}", reason=verdict, figures=figures))


def weigh(game: PegSolitaire, choice: Choice) -> dict[str, float]:
    def chance(pegs: int) -> float:
        boards = [pegs if seat == choice.seat else game.boards[seat] for seat in game.seats]
        return _share(game, boards, choice.seat)

    return {action: chance(after(game.pegs, jump)) for action, jump in game.offered.items()}


def might_advise(game: PegSolitaire, choice: Choice, action: str) -> bool:
    """`weigh` searches less widely than a hint, so it may miss a finish that a hint would find."""
    goal, jumps = HOLES[game.hole], list(game.offered.values())
    ends = [best_finish(game.pegs, goal, each, THOROUGH).line.end for each in ([game.offered[action]], jumps)]
    return _rank(ends[0], goal) <= _rank(ends[1], goal)


def fault(game: PegSolitaire, played: str, better: str) -> Text:
    left = _end(after(game.pegs, game.offered[played]), HOLES[game.hole]).bit_count()
    if left == 1:
        return Text("After it, the best finish that can be found misses the marked hole.")
    return Counted(
        "After it, the best finish that can be found leaves {n} peg.",
        "After it, the best finish that can be found leaves {n} pegs.",
        left,
    )


def _rank(pegs: int, goal: int) -> tuple[int, bool]:
    return pegs.bit_count(), pegs != goal


def _share(game: PegSolitaire, boards: Sequence[int], seat: Seat) -> float:
    """This seat's share of the win, if every board is played out as well as we can find."""
    goal = HOLES[game.hole]
    ends = [_end(pegs, goal) for pegs in boards]
    if len(boards) == 1:
        return float(ends[0] == goal)
    ranks = [game.rank(each, pegs) for each, pegs in enumerate(ends)]
    return (ranks[seat] == min(ranks)) / ranks.count(min(ranks))


@lru_cache(maxsize=4096)
def _end(pegs: int, goal: int) -> int:
    return best_finish(pegs, goal, jumps, BRISK).line.end if (jumps := moves(pegs)) else pegs


PLAYER = Player(
    advise,
    supports={"hole": HOLES, "head_start": ANY},
    prepare=prepare,
    weigh=weigh,
    might_advise=might_advise,
    fault=fault,
)
