"""The odds lab."""

from stoher.ai.odds import five_alike
from stoher.engine import Faces, Text
from stoher.engine.dice import FACES
from stoher.games.yacht.rules import BOXES
from stoher.lab import Lab, ManyThrows, Trial, Walk, keeping, titles
from stoher.parts.keeping import groups
from stoher.parts.score_sheet import CHANCE, DICE, THROWS


def lab() -> Lab:
    finals = [CHANCE.worth] * THROWS
    turn = Walk((0, THROWS), lambda state: DICE - state[0], _step)
    return Lab(
        [
            keeping.first_throw(
                BOXES,
                Text(
                    "A straight is five different dice, which can fall in 120 orders. Five alike can fall "
                    "in only one, so even six kinds of yacht are far rarer."
                ),
            ),
            keeping.last_two_dice(
                BOXES,
                (6, 6, 6),
                Text(
                    "One more 6 is enough for four of a kind, and 11 throws have one. The yacht needs the "
                    "single square where both do."
                ),
            ),
            ManyThrows(
                titles.WHOLE_TURN,
                Text(
                    "You go for a yacht, and always keep the commonest number. How many alike do you end "
                    "with?"
                ),
                turn,
                turn.bands(range(1, DICE + 1), good=[DICE]),
                five_alike(),
            ),
        ],
        [
            Trial(
                Text(
                    "Only Chance is left, which scores the sum of the dice. What do three throws give, on "
                    "average?"
                ),
                keeping.high_dice_in_words,
                keeping.by_rule(keeping.high_dice, FACES, finals),
                keeping.at_best(finals),
                Text(
                    "Perfect play changes its number. With two throws left it keeps only 5 and 6, and "
                    "with one left a 4 as well."
                ),
            )
        ],
    )


def _step(state: tuple[int, int], dice: Faces) -> tuple[int, tuple[int, int] | None]:
    """The state is how many alike are kept, and the throws left. Kept dice are taken to be sixes."""
    kept, left = state
    alike = groups((6,) * kept + dice)[0]
    return alike - kept, (alike, left - 1) if alike < DICE and left > 1 else None
