"""The exact chances of the bets that can be made."""

from functools import cache
from itertools import product

from stoher.bots.reckoning.throws import mean_of, throws_of
from stoher.games.dice import barbooth, baseball, hazard, heaven_and_nine


@cache
def caster_wins() -> float:
    """At hazard."""
    chance_of = {
        total: sum(chance for throw, chance in throws_of(2).items() if sum(throw) == total)
        for total in hazard.SUMS
    }
    wins = 0.0
    for main, total in product(hazard.MAINS, hazard.SUMS):
        result = hazard.meaning(total, main, None)
        comes_first = chance_of[total] / (chance_of[total] + chance_of[main])
        wins += chance_of[main] * chance_of[total] * (comes_first if result == "chance" else result == "wins")
    return wins / sum(chance_of[main] for main in hazard.MAINS)


@cache
def shooter_wins() -> float:
    """At barbooth, where the shooter throws first."""
    wins, loses = mean_of(2, barbooth.WINNING.__contains__), mean_of(2, barbooth.LOSING.__contains__)
    neither = 1 - wins - loses
    return (wins + neither * loses) / (1 - neither**2)


@cache
def three_dice_reach(total: int) -> float:
    return mean_of(3, lambda throw: sum(throw) >= total)


@cache
def batter_wins(dice: int = 5, needed: int = baseball.NEEDED) -> float:
    if not dice:
        return needed <= 0
    highest = {face: (face**dice - (face - 1) ** dice) / 6**dice for face in range(1, 7)}
    return sum(chance * batter_wins(dice - 1, needed - face) for face, chance in highest.items())


@cache
def against_heavens_banker() -> tuple[float, float]:
    """The chances that a bet at Heaven and Nine wins, and that it loses."""
    ranks = [(heaven_and_nine.HANDS[throw].rank, chance) for throw, chance in throws_of(2).items()]
    wins = loses = 0.0
    for (suit, place), chance in ranks:
        answers = [(rank[1], share) for rank, share in ranks if rank[0] == suit]
        each = chance / sum(share for _, share in answers)
        is_lowest = place == min(answers)[0]
        wins += each * sum(share for answer, share in answers if answer > place or is_lowest)
        loses += each * sum(share for answer, share in answers if answer < place or not place)
    return wins, loses
