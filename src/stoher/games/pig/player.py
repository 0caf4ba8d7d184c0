"""Pig. `best` is exact for two, and with more combines its exact chances against each rival."""

from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.noted import note
from stoher.ai.player import ANY, Player
from stoher.ai.probability.estimates import Values, by_leads, from_duels, in_series, shared_out, step
from stoher.engine import ROLL, Choice, Seat, Text
from stoher.games.pig import solution
from stoher.games.pig.rules import HOLD, Pig
from stoher.games.pig.solution import LARGEST_NEED, LAST, OVERSHOOT, STARTER
from stoher.parts.amounts import points

# A throw adds 20 points over its five good faces and loses everything on the sixth.
BREAK_EVEN = 20
# A rival: the points that they need, and whether they play later in the round.
Rival = tuple[int, bool]


def prepare() -> None:
    note(Pig, solution.chances(False)[STARTER, Pig.target.default, Pig.target.default])
    solution.chances(True)
    _turn(1, ((1, True),), False, 0)


def advise(game: Pig, choice: Choice, level: Level, random: Random) -> Advice:
    total = game.banked[choice.seat] + game.at_stake
    best_other = max(banked for seat, banked in enumerate(game.banked) if seat != choice.seat)
    if game.target <= best_other >= total:
        return Advice(ROLL, Text("This is your last turn, and banking now would not put you ahead."))
    others_reply = game.equal_turns and choice.seat != game.clockwise_from(game.starter)[-1]
    if total >= game.target and not others_reply:
        return Advice(HOLD, Text("Banking wins the game."))
    if level == "best":
        values = _values(game, choice)
        if abs(values[ROLL] - values[HOLD]) > 1e-9:
            advice = reasons.by_chance(
                game, _for_the_match(game, choice.seat, values), exact=is_solved(game), ranking=values
            )
            return reasons.because(_risk(game, advice.action), advice)
    if total >= game.target:
        return Advice(HOLD, Text("Banking reaches the target, and leaves the others one turn to catch you."))
    enough = random.randint(5, 12) if level == "easy" else 13 if level == "medium" else BREAK_EVEN
    action = HOLD if game.at_stake >= enough else ROLL
    return Advice(action, _risk(game, action))


def is_solved(game: Pig) -> bool:
    return game.players == 2 and game.target <= LARGEST_NEED and not game.series


def weigh(game: Pig, choice: Choice) -> dict[str, float]:
    return _for_the_match(game, choice.seat, _values(game, choice))


def chances(game: Pig, choice: Choice) -> list[float] | None:
    if game.series:
        return None
    needs = [game.target - banked for banked in game.banked]
    prospects = [_banking(needs[seat], _rivals(game, seat), game.equal_turns, 1)[0] for seat in game.seats]
    return shared_out(choice.seat, max(_values(game, choice).values()), prospects)


def _risk(game: Pig, action: str) -> Text:
    if action == ROLL:
        return Text("Five throws in six add points.")
    return Text("One throw in six would lose your {points}.", points=points(game.at_stake))


def _for_the_match(game: Pig, seat: Seat, values: dict[str, float]) -> dict[str, float]:
    if not game.series:
        return values

    def duel(own: int, other: int) -> float:
        """Whoever starts."""
        own, other = game.target - own, game.target - other
        second = _duel(np.array([own]), (other, False), game.equal_turns)
        first = 1 - _duel(np.array([other]), (own, False), game.equal_turns)
        return float(first[0] + second[0]) / 2

    shares = by_leads(game.leads(), duel)
    return in_series(values, seat, game.games_won, game.players - game.game_number, shares)


def _values(game: Pig, choice: Choice) -> dict[str, float]:
    stake, need = game.at_stake, game.target - game.banked[choice.seat]
    banked, values = _turn(need, _rivals(game, choice.seat), game.equal_turns, stake - stake % OVERSHOOT)
    thrown = {ROLL: (banked[0] + sum(values[stake + 2 : stake + 7])) / 6}
    return thrown | {HOLD: banked[stake]} if stake else thrown


def _rivals(game: Pig, seat: Seat) -> tuple[Rival, ...]:
    order = game.clockwise_from(game.starter)
    return tuple(
        (game.target - game.banked[rival], place > order.index(seat))
        for place, rival in enumerate(order)
        if rival != seat
    )


@lru_cache(maxsize=4096)
def _turn(
    need: int, rivals: tuple[Rival, ...], equal_turns: bool, past: int
) -> tuple[list[float], list[float]]:
    """For each sum at stake, to well beyond `past`: the chance if it is banked, and with best play."""
    furthest = need - min(0, *(theirs for theirs, _ in rivals))
    banked = _banking(need, rivals, equal_turns, past + min(furthest, LARGEST_NEED) + 2 * OVERSHOOT)
    values = np.empty_like(banked)
    solution.play_turn(values, banked, banked[0])
    return banked.tolist(), values.tolist()


def _banking(need: int, rivals: tuple[Rival, ...], equal_turns: bool, stakes: int) -> Values:
    needs = need - np.arange(stakes)
    duels = np.array([_duel(needs, rival, equal_turns) for rival in rivals])
    # Once the target is reached, each rival has one independent try at most.
    return np.where(needs > 0, from_duels(duels), duels.prod(axis=0))


def _duel(needs: NDArray[np.int64], rival: Rival, equal_turns: bool) -> Values:
    """The chance against one rival, who throws next."""
    theirs, is_later = rival
    if theirs <= 0:
        return step(theirs - needs)
    table, short = solution.chances(equal_turns)[LAST if is_later else STARTER], np.maximum(needs, 1)
    loses = (
        table[theirs, short]
        if max(theirs, needs[0]) <= LARGEST_NEED
        else _beyond_the_table(table, theirs, short)
    )
    caught = solution.last_turn(theirs - needs) if equal_turns and is_later else 0
    return 1 - np.where(needs > 0, loses, caught)


def _beyond_the_table(table: Values, need: int, others: NDArray[np.int64]) -> Values:
    """Beyond the solved table, a lead is scaled down by the square root of the distance to go."""
    lead = 20
    known = table[[LARGEST_NEED, LARGEST_NEED - lead], LARGEST_NEED]
    level, ahead = np.log(known / (1 - known))
    odds = (level + (ahead - level) * (others - need) / lead) * np.sqrt(2 * LARGEST_NEED / (need + others))
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


PLAYER = Player(
    advise,
    supports={"target": ANY, "equal_turns": ANY, "series": ANY, "head_start": ANY},
    prepare=prepare,
    weigh=weigh,
    chances=chances,
    is_solved=is_solved,
)
