"""The odds lab."""

from functools import cache, partial
from itertools import takewhile

from stoher.ai.coach.numbers import percent
from stoher.ai.odds import share_of_throws
from stoher.ai.probability.throws import mean_of
from stoher.engine import Faces, Text
from stoher.engine.dice import FACES
from stoher.games.ship_captain_crew.odds import officers_aboard
from stoher.games.ship_captain_crew.player import CREW, DICE, SCORES, THROWS, value_of_a_turn
from stoher.games.ship_captain_crew.rules import OFFICERS
from stoher.lab import Band, Lab, ManyThrows, OneThrow, Trial, Walk, keeping, kinds, numbers, titles
from stoher.parts.keeping import without

ABOARD = [Text("No ship"), Text("The ship"), Text("Ship and captain"), Text("All three")]


def lab() -> Lab:
    turn = Walk((0, THROWS), lambda state: DICE - state[0], _step)
    return Lab(
        [
            OneThrow(
                titles.FIRST_THROW,
                Text("You need a 6, a 5 and a 4, in that order. Who comes aboard with the first throw?"),
                DICE,
                kinds(lambda dice: len(_found(0, dice)), dict(enumerate(ABOARD)), good=[3], bad=[0]),
                Text(
                    "Even five dice have no 6 in {chance} of throws, and then any 5 or 4 is wasted.",
                    chance=share_of_throws(DICE, lambda dice: not _found(0, dice)),
                ),
            ),
            OneThrow(
                Text("The crew"),
                Text("All three are aboard, and the last two dice are your crew. How large is it?"),
                CREW,
                numbers(CREW, sum),
                Text(
                    "A new crew is 7 on average, and one die 3.5. So with one throw left, throw a 3 "
                    "again, but keep a 4."
                ),
            ),
            ManyThrows(
                titles.WHOLE_TURN,
                Text("Who is aboard after three throws?"),
                turn,
                [
                    Band(name, count, "good" if count == len(OFFICERS) else "bad")
                    for count, name in enumerate(ABOARD)
                ],
                Text(
                    "The ship, the captain and the mate all come aboard in {chance} of turns.",
                    chance=percent(officers_aboard(THROWS, OFFICERS), 1),
                ),
            ),
        ],
        [
            Trial(
                Text(
                    "With throws to spare, you may throw your crew again. What does a whole turn score, "
                    "on average?"
                ),
                keeping.high_dice_in_words,
                {least: _mean(least) for least in FACES},
                float(value_of_a_turn(SCORES)),
                Text(
                    "Keeping 4 or more is all but perfect. Only with two throws left is a 4 worth "
                    "throwing again."
                ),
            )
        ],
    )


def _found(aboard: int, dice: Faces) -> Faces:
    return tuple(takewhile(dice.__contains__, OFFICERS[aboard:]))


def _step(state: tuple[int, int], dice: Faces) -> tuple[int, tuple[int, int] | None]:
    found = len(_found(state[0], dice))
    aboard, left = state[0] + found, state[1] - 1
    return found, (aboard, left) if left and aboard < len(OFFICERS) else None


def _mean(least: int) -> float:
    crew = keeping.following(partial(keeping.high_dice, least), [sum] * THROWS)

    @cache
    def throwing(aboard: int, left: int) -> float:
        def after(dice: Faces) -> float:
            found = _found(aboard, dice)
            if aboard + len(found) == len(OFFICERS):
                return crew(without(dice, found), left - 1)
            return throwing(aboard + len(found), left - 1)

        return mean_of(DICE - aboard, after) if left else 0

    return throwing(0, THROWS)
