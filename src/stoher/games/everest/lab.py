"""The odds lab."""

from collections import Counter
from functools import partial
from itertools import product
from random import Random
from statistics import fmean, stdev

from stoher.ai.odds import making_six_and_twelve
from stoher.ai.probability.throws import hands
from stoher.engine import Faces, Text
from stoher.engine.dice import FACES
from stoher.games.everest.rules import NUMBERS, sums
from stoher.games.everest.solution import MEAN, turns
from stoher.lab import Bar, Lab, OneThrow, Trial, common, titles
from stoher.parts.keeping import ordered

CLIMBS = 1000


def lab() -> Lab:
    lengths = {least: _climbs(least) for least in range(4, NUMBERS[-1] + 1)}
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text("A number is one die, or the sum of two or three. Which numbers can a throw make?"),
                3,
                [Bar(number, partial(_makes, number)) for number in NUMBERS],
                Text(
                    "{chances} So take the high numbers when they come.",
                    chances=making_six_and_twelve(_makes),
                ),
            ),
            common.throws_until(
                Text("The summit"),
                Text("Only one 12 is left. How many throws until you can make it?"),
                3,
                partial(_makes, 12),
                20,
            ),
        ],
        [
            Trial(
                Text(
                    "You cross out as many numbers as you can, unless the rule says otherwise. How many "
                    "turns does the climb take, on average? Fewer is better."
                ),
                lambda least: Text(
                    "If you can make {least} or more, take the highest number first.", least=least
                ),
                {least: fmean(each) for least, each in lengths.items()},
                float(turns()[-1, MEAN]),
                Text(
                    "Three small numbers at once look better than one large one. But the small ones would "
                    "come anyway, and it is the large ones that you end up waiting for."
                ),
                first=NUMBERS[-1],
                margins={least: 1.96 * stdev(each) / CLIMBS**0.5 for least, each in lengths.items()},
            )
        ],
    )


def _makes(number: int, dice: Faces) -> bool:
    return (number,) in sums(dice)


def _climbs(least: int) -> list[int]:
    """The turns that each of many climbs takes. The dice are seeded, so the lab always shows the same."""

    def liking(cross: Faces) -> tuple[int, int, int]:
        return max(cross) * (max(cross) >= least), len(cross), sum(cross)

    crosses = {
        dice: [
            list(Counter(cross).items())
            for cross in sorted(sums(dice), key=liking, reverse=True)
            if max(cross) in NUMBERS
        ]
        for dice in hands(3)
    }
    throws, random = [crosses[ordered(dice)] for dice in product(FACES, repeat=3)], Random(least)

    def climb() -> int:
        left, taken = dict.fromkeys(NUMBERS, 2), 0
        while any(left.values()):
            taken += 1
            possible = (
                cross
                for cross in random.choice(throws)
                if all(left[number] >= times for number, times in cross)
            )
            for number, times in next(possible, []):
                left[number] -= times
        return taken

    return [climb() for _ in range(CLIMBS)]
