"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import mean_with_best_play, share_of_throws
from stoher.engine import OnlyIf, Text
from stoher.games.hooligan.rules import Hooligan


def odds() -> Iterator[Text]:
    yield Text(
        "A die shows a given number within three throws {chance} of the time.",
        chance=share_of_throws(3, lambda dice: 1 in dice),
    )
    yield from (OnlyIf("!bank_score", mean) for mean in mean_with_best_play(Hooligan))
