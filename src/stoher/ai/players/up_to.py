"""What the players of Thirty-six and Twenty-one share."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TypeVar

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.probability.throws import mean_of
from stoher.engine import ROLL, Choice, Text
from stoher.parts.keeping import STAND
from stoher.parts.up_to import UpToGame

Rules = TypeVar("Rules", bound=UpToGame)


def adviser(
    weigh: Callable[[Rules, Choice], Mapping[str, float]],
) -> Callable[[Rules, Choice, Level, Random], Advice]:
    def advise(game: Rules, choice: Choice, level: Level, random: Random) -> Advice:
        total, others = game.points[choice.seat], set(game.rivals) - {choice.seat}
        to_beat, room = max(game.standing()[seat] for seat in others), game.goal - total
        if total > to_beat and others <= game.done:
            return Advice(STAND, Text("Standing wins the game."))
        is_spared = bool(room and game.spares[choice.seat])
        risk = Text("No throw can put you out.") if is_spared else _risk(room, game.dice_at(total))
        if level == "best":
            return reasons.because(risk, reasons.by_chance(game, weigh(game, choice), exact=is_solved(game)))
        if is_spared:
            return Advice(ROLL, risk)
        if total < to_beat and level != "easy":
            return Advice(ROLL, Text("Somebody has more, so standing cannot win."))
        # A beginner watches only their own total.
        close_enough = random.randint(2, 5) if level == "easy" else 5 if level == "medium" else 3
        return Advice(ROLL if room > close_enough else STAND, risk)

    return advise


def is_solved(game: UpToGame) -> bool:
    return game.players == 2


def _risk(room: int, dice: int) -> Text:
    throws = 6**dice
    fatal = round(throws * mean_of(dice, lambda throw: sum(throw) > room))
    if not fatal:
        return Text("No throw can put you out.")
    if fatal == throws:
        return Text("Any throw would put you out.")
    return Text("Of the {throws} possible throws, {count} would put you out.", throws=throws, count=fatal)
