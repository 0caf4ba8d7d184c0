"""Everest. `best` plays exactly for the fewest turns."""

from collections import Counter
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.coach.numbers import decimal
from stoher.ai.noted import note
from stoher.ai.player import ANY, Player
from stoher.ai.probability.estimates import Values, highest
from stoher.ai.probability.throws import mean_of
from stoher.engine import ROLL, Choice, Seat, Text
from stoher.games.everest.rules import Everest, sums
from stoher.games.everest.solution import MEAN, position, turns


def prepare() -> None:
    note(Everest, turns()[-1, MEAN])


def advise(game: Everest, choice: Choice, level: Level, random: Random) -> Advice:
    crosses = {action: _numbers(action) for action in choice.actions}
    if level == "easy":
        return Advice(
            max(crosses, key=lambda action: (len(crosses[action]), sum(crosses[action]))),
            Text("That crosses out the most numbers."),
        )
    if level == "medium":
        action = max(crosses, key=lambda action: (sum(crosses[action]), max(crosses[action])))
        return Advice(action, Text("High numbers are harder to throw later."))
    if level == "hard":
        action = max(crosses, key=lambda action: sum(_rarity(number) ** 1.5 for number in crosses[action]))
        return Advice(action, Text("Those are the numbers that would be hardest to throw later."))
    left = {action: turns().item(after, MEAN) for action, after in _positions(game, choice).items()}
    best, second, *_ = reasons.ranked({action: -mean for action, mean in left.items()})
    if not left[best]:
        return Advice(best, Text("That wins the game."))
    return Advice(
        best,
        Text(
            "On average that leaves {mean} turns to go, against {more} with “{choice}”.",
            mean=decimal(left[best], 2),
            more=decimal(left[second], 2),
            choice=game.describe(second),
        ),
    )


def weigh(game: Everest, choice: Choice) -> dict[str, float]:
    if ROLL in choice.actions:
        return {ROLL: chances(game, choice)[choice.seat]}
    positions = _positions(game, choice)
    return {action: float(_after(game, choice, after)[choice.seat]) for action, after in positions.items()}


def chances(game: Everest, choice: Choice) -> list[float]:
    if ROLL in choice.actions:
        return list(map(float, _race(turns()[[position(left) for left in game.left]], choice.seat)))
    return list(map(float, _after(game, choice, _best(game, choice))))


def _after(game: Everest, choice: Choice, after: int) -> Values:
    if not after:
        return np.asarray(np.eye(game.players)[choice.seat])
    moments = turns()[[position(left) for left in game.left]]
    # All actions share the best one's relative spread, so fewer turns always give a better chance.
    best = turns()[_best(game, choice) or after]
    moments[choice.seat] = best * (turns()[after, MEAN] / best[MEAN]) ** np.array([1, 2])
    return _race(moments, choice.seat + 1)


def _race(moments: NDArray[np.float32], next_to_throw: Seat) -> Values:
    """Each seat's chance of finishing first, taking the number of turns left to be log-normal."""
    means, squares = moments.astype(float).T
    times = means - 0.5 + (np.arange(len(means)) - next_to_throw) % len(means) / len(means)
    variances = np.log1p(np.maximum(squares - means**2, 0) / times**2)
    return highest(variances / 2 - np.log(times), np.sqrt(variances))


def _best(game: Everest, choice: Choice) -> int:
    return min(_positions(game, choice).values(), key=lambda after: turns().item(after, MEAN))


def _positions(game: Everest, choice: Choice) -> dict[str, int]:
    here = position(game.left[choice.seat])
    return {action: here - position(Counter(_numbers(action))) for action in choice.actions}


def _numbers(action: str) -> list[int]:
    return [int(number) for number in action.split()[1:]]


@cache
def _rarity(number: int) -> float:
    """The mean number of throws until it can be made."""
    return 1 / mean_of(3, lambda throw: (number,) in sums(throw))


PLAYER = Player(advise, supports={"head_start": ANY}, prepare=prepare, weigh=weigh, chances=chances)
