"""Pig by rules of thumb: each level has a turn total at which it holds."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import ROLL, Choice, Seat, Text
from stoher.games.amounts import points
from stoher.games.dice.pig import HOLD, Pig

# A throw adds 20 points over its five good faces and loses everything on the sixth.
BREAK_EVEN = 20
# With anybody this close to the target, another turn may never come.
FINAL_STRETCH = 29


def advise(game: Pig, choice: Choice, level: Level, random: Random) -> Advice:
    own = game.banked[choice.seat]
    rival = max(total for seat, total in enumerate(game.banked) if seat != choice.seat)
    total = own + game.at_stake
    if rival >= game.target and total <= rival:
        return Advice(ROLL, Text("This is your last turn, and banking now would not put you ahead."))
    if total >= game.target:
        if game.equal_turns and not _is_last(game, choice.seat):
            return Advice(
                HOLD, Text("Banking reaches the target, and leaves the others one turn to catch you.")
            )
        return Advice(HOLD, Text("Banking wins the game."))
    if level == "best" and max(own, rival) >= game.target - FINAL_STRETCH:
        return Advice(
            ROLL, Text("The finish is so close that another turn may never come. Go for the target.")
        )
    enough = _enough(level, rival - own, random)
    if game.at_stake >= enough:
        return Advice(
            HOLD,
            Text(
                "One throw in six loses everything, and {points} is too much to risk.",
                points=points(game.at_stake),
            ),
        )
    return Advice(
        ROLL,
        Text("Five throws in six add points. At this score, go on until you have {enough}.", enough=enough),
    )


def _enough(level: Level, behind: int, random: Random) -> int:
    if level == "easy":
        return random.randint(5, 12)
    if level == "medium":
        return 14
    return BREAK_EVEN if level == "hard" else max(2, BREAK_EVEN + 1 + round(behind / 8))


def _is_last(game: Pig, seat: Seat) -> bool:
    return seat == game.clockwise_from(game.starter)[-1]
