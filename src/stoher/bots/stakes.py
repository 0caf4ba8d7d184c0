"""Sizing a bet, which is the only skill in a game of luck: careful when ahead, bold when behind."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Seat, Text
from stoher.games.dice.dice_game import PASS
from stoher.games.dice.stakes import StakesGame

# How many rounds from the end a level starts to sit on a lead. Any sooner, and there would be no game.
CLOSING_ROUNDS = {"easy": 0, "medium": 0, "hard": 1, "best": 2}
GUARD_THE_LEAD = Text("You are ahead and the game is nearly over, so risk as little as you can.")
EVEN = Text("The bet is even, so a middling one will do.")


def lead(game: StakesGame, seat: Seat) -> int:
    return game.purses[seat] - max(
        (game.purses[other] for other in game.others_in_play(seat)), default=game.chips
    )


def is_closing(game: StakesGame, seat: Seat, level: Level) -> bool:
    return lead(game, seat) > 0 and game.last_round - game.round < CLOSING_ROUNDS[level]


def advise(
    game: StakesGame,
    choice: Choice,
    level: Level,
    random: Random,
    odds: Text = EVEN,
    kinds: list[str] | None = None,
) -> Advice:
    """Without an amount to choose, the first action is the one that plays on for more."""
    kind = random.choice(kinds or [verb.action for verb in game.asked] or [choice.actions[0]])
    bets = [action for action in choice.actions if action.partition(" ")[0] == kind]
    if is_closing(game, choice.seat, level):
        return Advice(
            choice.actions[-1] if PASS in choice.actions or not game.asked else bets[0], GUARD_THE_LEAD
        )
    ahead = lead(game, choice.seat)
    if level == "easy" or not game.asked:
        return Advice(random.choice(bets), odds if game.asked else Text("It is an even chance, so play on."))
    if level == "medium" or not ahead:
        return Advice(bets[len(bets) // 2], odds)
    if ahead < 0:
        return Advice(bets[-1], Text("You are behind, and only a bold bet can catch up."))
    return Advice(bets[(len(bets) - 1) // 3], Text("You are ahead, so a small bet is enough."))
