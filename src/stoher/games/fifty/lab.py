"""The odds lab."""

from stoher.engine import Faces, Text
from stoher.games.fifty.rules import TARGET, Fifty
from stoher.lab import Lab, OneThrow, Walk, common, kinds, played, titles
from stoher.parts.amounts import points


def lab() -> Lab:
    race = Walk(0, 2, lambda score, dice: (1, after if (after := _score(score, dice)) < TARGET else None))
    held = 20
    gains = {25: points(25), 5: points(5), 0: Text("nothing"), -held: Text("all is lost")}
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text(
                    "Two sixes score 25, and two threes wipe out your score. Any other double scores 5. "
                    "What does a throw bring?"
                ),
                2,
                kinds(lambda dice: _score(held, dice) - held, gains, good=[5, 25], bad=[-held]),
                Text(
                    "The doubles lie along the diagonal: one throw in six. The best throw is exactly as "
                    "likely as the worst."
                ),
            ),
            common.length_of_a_game(
                Text("How many throws does one player need to reach 50?"), race, range(1, 202, 10)
            ),
        ]
    )


def _score(before: int, dice: Faces) -> int:
    game = Fifty(2, {})
    game.points[0] = before
    played(game.turn(0), dice)
    return game.points[0]
