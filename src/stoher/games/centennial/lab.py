"""The odds lab."""

from functools import cache, partial

from stoher.ai.odds import making_six_and_twelve
from stoher.ai.probability.means import mean_sum
from stoher.ai.probability.throws import throws_of
from stoher.engine import Faces, Text
from stoher.games.centennial.rules import TRACK, Centennial, ways_to_make
from stoher.lab import Bar, Lab, OneThrow, Trial, Walk, common, numbers, played, titles


def lab() -> Lab:
    track = Walk(
        0, 3, lambda place, dice: (1, after if (after := _reached(place, dice)) < len(TRACK) else None)
    )
    results = {tenths: _turns(tenths / 10) for tenths in range(7)}
    return Lab(
        [
            OneThrow(
                titles.FIRST_THROW,
                Text(
                    "You need a 1, then a 2, and so on, each from one die or by adding dice. How far does "
                    "the first throw take you?"
                ),
                3,
                numbers(3, partial(_reached, 0), good=range(1, 13), bad=[0]),
                Text(
                    "Without a 1 you cannot start. The best throw is 1, 2 and 4, which makes every number "
                    "up to 7."
                ),
            ),
            OneThrow(
                Text("Each number"),
                Text("Which numbers can be made from a throw of three dice?"),
                3,
                [Bar(number, partial(ways_to_make, number)) for number in sorted(set(TRACK))],
                making_six_and_twelve(lambda number, dice: bool(ways_to_make(number, dice))),
            ),
            common.length_of_a_game(
                Text("How many turns does it take to go up to 12 and back?"), track, range(5, 81, 5)
            ),
        ],
        [
            Trial(
                Text(
                    "The only skill is in seeing a sum. How many turns does the whole way take, on "
                    "average? Fewer is better."
                ),
                lambda tenths: Text(
                    "Of ten numbers that need adding up, you overlook {count}.", count=tenths
                ),
                results,
                results[0],
                Text(
                    "Every number from 7 up needs adding, and those are the rare ones. Overlook one, and "
                    "you wait for it all over again."
                ),
                first=3,
            )
        ],
    )


@cache
def _reached(place: int, dice: Faces) -> int:
    game = Centennial(2, {"claims": False})
    game.points[0] = place
    played(game.turn(0), dice)
    return game.points[0]


def _turns(overlooked: float) -> float:
    """The mean, for a player who overlooks this share of the numbers that no single die shows."""

    def ways_on(place: int) -> list[tuple[float, float, int | None]]:
        ends = [0.0] * (len(TRACK) + 1)
        for dice, chance in throws_of(3).items():
            for passed in range(place, _reached(place, dice)):
                if TRACK[passed] not in dice:
                    ends[passed] += chance * overlooked
                    chance *= 1 - overlooked
            ends[_reached(place, dice)] += chance
        return [(chance, 1, end if end < len(TRACK) else None) for end, chance in enumerate(ends) if chance]

    return mean_sum(0, ways_on)
