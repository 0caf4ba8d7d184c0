"""The odds lab."""

from stoher.ai.coach.numbers import percent
from stoher.engine import Faces, Text
from stoher.games.hazard.odds import caster_wins
from stoher.games.hazard.rules import SUMS, meaning
from stoher.lab import Band, Lab, ManyThrows, OneThrow, Walk, numbers, stakes, titles

Numbers = tuple[int | None, int | None]  # The main and the chance.
MAIN = 7


def lab() -> Lab:
    start: Numbers = None, None
    ends = [
        Band(Text("Lost at once"), 0, "bad"),
        Band(Text("The main comes first"), 1, "bad"),
        Band(Text("The chance comes first"), 2, "good"),
        Band(Text("Won at once"), 3, "good"),
    ]
    winning, losing = (
        [total for total in SUMS if meaning(total, MAIN, None) == end] for end in ("wins", "loses")
    )
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text(
                    "The main is {main}. Now {winning} win at once, and {losing} lose. Which total comes up?",
                    main=MAIN,
                    winning=winning,
                    losing=losing,
                ),
                2,
                numbers(2, sum, winning, losing),
                Text(
                    "Eight throws win at once, and only four lose. But any other total must then come "
                    "again before a 7, and no total is as common as 7."
                ),
            ),
            ManyThrows(
                titles.WHOLE_BET,
                Text("You throw for the main, and on until the bet is decided. How does it end?"),
                Walk(start, 2, _step),
                ends,
                Text(
                    "The two ways to win add up to {chance}. That is so near to a half that nobody at the "
                    "table would notice.",
                    chance=percent(caster_wins(), 1),
                ),
            ),
        ],
        [stakes.doubling(Text("You are the caster."), caster_wins(), 1 - caster_wins())],
    )


def _step(state: Numbers, dice: Faces) -> tuple[int, Numbers | None]:
    (main, chance), total = state, sum(dice)
    match meaning(total, main, chance):
        case "wins":
            return 2 if chance else 3, None
        case "loses":
            return 1 if chance else 0, None
        case "main":
            return 0, (total, None)
        case "chance":
            return 0, (main, total)
    return 0, state
