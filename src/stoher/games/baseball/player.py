"""Baseball, in which the batter has the worse of the bet, and high dice. `best` is exact for two."""

from functools import lru_cache
from random import Random

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.player import ANY, Player
from stoher.ai.players import habits
from stoher.ai.players.stakes import Bet, Bettor, amount_of, wager
from stoher.ai.probability.betting import AMOUNTS, Field, Round, outlook
from stoher.engine import Choice, Seat
from stoher.games.baseball import high_dice
from stoher.games.baseball.odds import batter_wins
from stoher.games.baseball.rules import Baseball

BATTING = Round("us", batter_wins(), 1 - batter_wins())
FIELDING = Round("them", 1 - batter_wins(), batter_wins())


class Batter(Bettor[Baseball]):
    def is_solved(self, game: Baseball) -> bool:
        return game.players == 2 and (game.mode == "high_dice" or game.limit <= AMOUNTS)

    def bet(self, game: Baseball, seat: Seat, action: str) -> Bet:
        return wager(seat, [1 - seat], amount_of(action), BATTING.win, BATTING.lose)

    def later_rounds(self, game: Baseball, seat: Seat) -> list[Round]:
        innings = max(0, game.last_round - game.round)
        rounds = [FIELDING, BATTING] * innings
        return [*rounds, FIELDING] if _bats_first(game, seat) else rounds

    def field(self, game: Baseball, seat: Seat) -> Field:
        field = super().field(game, seat)
        first_wins = _extra_innings(field)
        return field._replace(if_level=first_wins if _bats_first(game, seat) else 1 - first_wins)


_BATTER = Batter()
is_solved = _BATTER.is_solved


def advise(game: Baseball, choice: Choice, level: Level, random: Random) -> Advice:
    if game.mode == "bank":
        return _BATTER.advise(game, choice, level, random)
    if level == "best":
        values = high_dice.weigh(game, choice)
        if max(values.values()) - min(values.values()) > 1e-9:
            return reasons.by_chance(game, values, exact=is_solved(game))
    return habits.set_aside(game, choice, "hard" if level == "best" else level)


def weigh(game: Baseball, choice: Choice) -> dict[str, float] | None:
    return _BATTER.weigh(game, choice) if game.mode == "bank" else high_dice.weigh(game, choice)


def _bats_first(game: Baseball, seat: Seat) -> bool:
    return len(game.line[seat]) == len(game.line[1 - seat])


@lru_cache(maxsize=16)
def _extra_innings(field: Field) -> float:
    """The chance of the one who bats first, when the piles are level."""
    low, high = 0.0, 1.0
    while high - low > 1e-10:
        # One more inning moves a guess towards the true chance, and never past it.
        guess = (low + high) / 2
        chance = float(outlook(field._replace(if_level=guess), [BATTING, FIELDING], [0])[0])
        low, high = chance if chance >= guess else low, chance if chance <= guess else high
    return (low + high) / 2


PLAYER = Player(
    advise,
    supports={"mode": ("bank", "high_dice"), "limit": ANY, "ante": ANY, "chips": ANY, "head_start": ANY},
    weigh=weigh,
    is_solved=is_solved,
)
