"""The odds lab."""

from stoher.ai.probability.throws import mean_of
from stoher.engine import Text
from stoher.games.sumo.rules import EVEN, ODD, Sumo
from stoher.lab import Lab, OneThrow, kinds, numbers, played, stakes


def lab() -> Lab:
    even = mean_of(2, lambda dice: sum(dice) % 2 == 0)
    lesson = Text(
        "No stake beats an even bet. The house’s tenth is rounded down, so it takes nothing "
        "until you stake 10, and then your chance drops."
    )
    return Lab(
        [
            OneThrow(
                Text("Even or odd"),
                Text("Two dice lie under the cup. Is their total even or odd?"),
                2,
                kinds(lambda dice: sum(dice) % 2, {0: EVEN.label, 1: ODD.label}),
                Text(
                    "The table is chequered. Whatever the first die shows, three faces of the second make "
                    "the total even, and three make it odd."
                ),
            ),
            OneThrow(
                Text("The totals"),
                Text("There are six even totals, and only five odd ones. Is even the better bet, then?"),
                2,
                numbers(2, sum),
                Text(
                    "No: count the throws, and not the totals. Even has 1 + 3 + 5 + 5 + 3 + 1, and odd "
                    "has 2 + 4 + 6 + 4 + 2. Both are 18."
                ),
            ),
        ],
        [stakes.doubling(Text("You bet on even."), even, 1 - even, _winnings, lesson)],
    )


def _winnings(stake: int) -> int:
    game = Sumo(2, {})
    played(game.settle_with_house(0, stake, won=True))
    return game.purses[0] - game.chips
