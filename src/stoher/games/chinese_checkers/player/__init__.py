"""Chinese checkers, for any number of players."""

import math
import time
from collections.abc import Sequence
from random import Random
from statistics import fmean

from stoher.ai.advice import Advice, Level, thinking_time
from stoher.ai.player import ANY, Player
from stoher.engine import Choice, Counted, Text
from stoher.games.chinese_checkers.player.planning import Beam, Plan, best_plans
from stoher.games.chinese_checkers.player.position import PLACES, ROW, compact, plans_from
from stoher.games.chinese_checkers.rules import ChineseCheckers, Move, Position, after, progress

BEAMS = {"medium": Beam(1, 20), "hard": Beam(3, 30), "best": Beam(6, 300)}
# A level picks at random among the plans that are within this of the best, so that games vary.
LEEWAY = {"medium": 0.5 * ROW, "hard": 0.15 * ROW, "best": 0.05 * ROW}
CANDIDATES = 8
SECOND_LOOK, RIVALS_LOOK, GLANCE = Beam(5, 60), Beam(3, 15), Beam(3, 6)
BEGINNERS_NOISE = 0.3  # In rows.
SEES_A_JUMP = 0.43
# The uncertainty of a race with one row to go, in rows. It grows as the square root of the distance.
UNCERTAINTY = 0.5
TEMPO = 3 * ROW  # What a whole round of moves is worth.


def prepare() -> None:
    game = ChineseCheckers(2, {"first": None})
    _plans(game, game.position, 0, GLANCE)


def advise(game: ChineseCheckers, choice: Choice, level: Level, random: Random) -> Advice:
    if level == "easy":
        move = _beginners_move(game, random)
        return Advice(move.action, _why(game, [move], finishes=False))
    deadline = time.monotonic() + thinking_time.get()
    plans = _plans(game, game.position, game.mover, BEAMS[level], CANDIDATES)
    if level == "best" and len(plans[0].steps) > 2:
        plans = _reconsidered(game, plans, deadline)
    plan = min(plans, key=lambda plan: plan.outlook + LEEWAY[level] * random.random())
    moves = _moves(game, game.mover, plan)
    return Advice(moves[0].action, _why(game, moves, plan.finishes))


def might_advise(game: ChineseCheckers, choice: Choice, action: str) -> bool:
    plans = _plans(game, game.position, game.mover, BEAMS["best"], CANDIDATES)
    if len(plans[0].steps) > 2:
        plans = _reconsidered(game, plans, math.inf)
    # The clock may stop it before the later plans.
    return any(
        _moves(game, game.mover, plan)[0].action == action
        and plan.outlook <= min(earlier.outlook for earlier in plans[: place + 1]) + LEEWAY["best"]
        for place, plan in enumerate(plans)
    )


def fault(game: ChineseCheckers, played: str, better: str) -> Text:
    moves = game.offered[played], game.offered[better]
    gained, possible = (_rows_gained(game, move) for move in moves)
    if possible > max(gained, 0):
        return Counted(
            "It misses a move that gains {n} row.", "It misses a move that gains {n} rows.", possible
        )
    following = (game.mover + 1) % game.players
    allowed, needful = (_outlook(game, after(game.position, move), following, GLANCE) for move in moves)
    if allowed < needful - ROW / 2:
        return Text("It allows the next player longer jumps.")
    return Text("It misses a move that prepares longer jumps.")


def weigh(game: ChineseCheckers, choice: Choice) -> dict[str, float]:
    """Only the mover's outlook and the next player's are worked out afresh for each move."""
    following = (game.mover + 1) % game.players
    outlooks, weights = [_outlook(game, game.position, seat, GLANCE) for seat in game.seats], {}
    for action, move in game.offered.items():
        position = after(game.position, move)
        for seat in (game.mover, following):
            outlooks[seat] = _outlook(game, position, seat, GLANCE)
        has_won = all(position.get(hole) == game.mover for hole in game.target(game.mover))
        weights[action] = 1.0 if has_won else _race(outlooks, following)[game.mover]
    return weights


def chances(game: ChineseCheckers, choice: Choice) -> list[float]:
    return _race([_outlook(game, game.position, seat, GLANCE) for seat in game.seats], game.mover)


def _race(outlooks: Sequence[float], mover: int) -> list[float]:
    players = len(outlooks)
    rows = [
        (outlook + TEMPO * ((seat - mover) % players) / players) / ROW
        for seat, outlook in enumerate(outlooks)
    ]
    spread = UNCERTAINTY * math.sqrt(max(min(rows), 0.5))
    odds = [math.exp((min(rows) - distance) / spread) for distance in rows]
    return [share / sum(odds) for share in odds]


def _plans(game: ChineseCheckers, position: Position, seat: int, beam: Beam, most: int = 1) -> list[Plan]:
    return best_plans(compact(position, seat, game.corners[seat]), beam, most)


def _outlook(game: ChineseCheckers, position: Position, seat: int, beam: Beam) -> float:
    return _plans(game, position, seat, beam)[0].outlook


def _moves(game: ChineseCheckers, seat: int, plan: Plan) -> list[Move]:
    holes = {place: hole for hole, place in PLACES[game.corners[seat]].items()}
    return [Move((holes[origin], holes[end])) for origin, end in plan.steps] or [Move(())]


def _reconsidered(game: ChineseCheckers, plans: Sequence[Plan], deadline: float) -> list[Plan]:
    """Judges each first move by what it gives the others, and by what is left once they have replied."""
    judged = []
    for plan in plans:
        position, theirs = after(game.position, _moves(game, game.mover, plan)[0]), []
        for turn in range(1, game.players):
            seat = (game.mover + turn) % game.players
            (reply,) = _plans(game, position, seat, RIVALS_LOOK)
            theirs.append(reply.outlook)
            position = after(position, _moves(game, seat, reply)[0])
        ours = fmean([plan.outlook, _outlook(game, position, game.mover, SECOND_LOOK)])
        judged.append(plan._replace(outlook=ours - fmean(theirs) / 2))
        if time.monotonic() > deadline:
            break
    return judged


def _rows_gained(game: ChineseCheckers, move: Move) -> int:
    corner = game.corners[game.mover]
    return progress(move.path[-1], corner) - progress(move.path[0], corner)


def _beginners_move(game: ChineseCheckers, random: Random) -> Move:
    """A beginner goes forward, but sees no chain of jumps, and often not even one."""
    most = int(random.random() < SEES_A_JUMP)
    seen = [move for move in game.offered.values() if move.jumps <= most] or list(game.offered.values())
    board, places = (
        compact(game.position, game.mover, game.corners[game.mover]),
        PLACES[game.corners[game.mover]],
    )
    costs = {(origin, end): cost for _, origin, end, cost, _ in plans_from(board[None]).tolist()}
    return min(
        seen,
        key=lambda move: (
            costs[places[move.path[0]], places[move.path[-1]]] / ROW + random.gauss(0, BEGINNERS_NOISE)
        ),
    )


def _why(game: ChineseCheckers, moves: Sequence[Move], finishes: bool) -> Text:
    move, goal, corner = moves[0], game.target(game.mover), game.corners[game.mover]
    origin, end = move.path[0], move.path[-1]
    gains = [_rows_gained(game, planned) for planned in moves]
    rows = sorted(progress(hole, corner) for hole, seat in game.position.items() if seat == game.mover)
    if finishes and len(moves) == 1:
        return Text("It wins the game.")
    if finishes:
        return Counted(
            "If nobody gets in the way, you finish in {n} move.",
            "If nobody gets in the way, you finish in {n} moves.",
            len(moves),
        )
    if end in goal and origin not in goal:
        return Text("It brings a marble into the opposite point.")
    if len(moves) > 1 and gains[1] > max(gains[0], 2):
        return Counted("It prepares a jump of {n} row.", "It prepares a jump of {n} rows.", gains[1])
    if gains[0] > 0 and progress(origin, corner) == rows[0] < rows[1]:
        return Text("It brings up your last marble, which must not be left with nothing to jump over.")
    if gains[0] > 1:
        return Counted("It gains {n} row in one move.", "It gains {n} rows in one move.", gains[0])
    if origin in goal:
        return Text("It makes room in the opposite point for the marbles still to come.")
    if len(moves) > 1 and sum(gains) > 0:
        return Counted(
            "It starts a run of moves that gains {n} row.",
            "It starts a run of moves that gains {n} rows.",
            sum(gains),
        )
    return Text("It is a small move that prepares the way for others.")


PLAYER = Player(
    advise,
    supports={"head_start": ANY},
    prepare=prepare,
    weigh=weigh,
    chances=chances,
    might_advise=might_advise,
    fault=fault,
)
