"""Sizing a bet, which is the only skill in a game of luck: careful when ahead, bold when behind."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from stoher.bots.advice import Advice, Level
from stoher.bots.coach import reasons
from stoher.bots.coach.numbers import percent
from stoher.bots.reckoning.betting import CLOSING_ROUNDS, Field, Round, outlook
from stoher.engine import ROLL, Choice, Seat, Text
from stoher.games.amounts import counters
from stoher.games.dice.stakes import StakesGame

Rules = TypeVar("Rules", bound=StakesGame)


class Bet(NamedTuple):
    """What an action puts at risk, and the ways in which it can end: a chance, and each seat's gain."""

    amount: int
    ends: Sequence[tuple[float, Mapping[Seat, int]]]


def wager(seat: Seat, others: Sequence[Seat], amount: int, win: float = 0.5, lose: float = 0.5) -> Bet:
    """At even money, against others who share the other side."""
    won = {seat: amount} | {other: -(amount // len(others)) for other in others}
    return Bet(
        amount, [(win, won), (lose, {each: -gain for each, gain in won.items()}), (1 - win - lose, {})]
    )


def amount_of(action: str) -> int:
    return int(action.partition(" ")[2] or 0)


def lead(game: StakesGame, seat: Seat, gains: Mapping[Seat, int] | None = None) -> int:
    """Over the richest rival. One who plays alone tries to end with more than at the start."""
    purses = [purse + (gains or {}).get(each, 0) for each, purse in enumerate(game.purses)]
    return purses.pop(seat) - max(purses, default=game.chips)


class Bettor(ABC, Generic[Rules]):
    @abstractmethod
    def bet(self, game: Rules, seat: Seat, action: str) -> Bet: ...

    def limit(self, game: Rules) -> int:
        """The most that one round can put at risk."""
        return game.limit

    def later_rounds(self, game: Rules, seat: Seat) -> list[Round]:
        return [Round("both")] * (game.last_round - game.round)

    def is_solved(self, game: Rules) -> bool:
        return False

    def may_decline(self, game: Rules) -> bool:
        return game.last_round - game.round < CLOSING_ROUNDS

    def field(self, game: Rules, seat: Seat) -> Field:
        if len(game.still_in()) == 2:
            return Field(self.limit(game), counters=sum(game.purses) + game.in_pot)
        return self.crowd(game, seat)

    def crowd(self, game: Rules, seat: Seat) -> Field:
        purses = [game.purses[rival] for rival in game.others_in_play(seat)]
        spread = self.limit(game) / 2 * (game.last_round - game.round + 0.25) ** 0.5 if purses else 0
        return Field(
            self.limit(game), gaps=tuple(max(purses) - purse for purse in purses) or (0,), spread=spread
        )

    def weigh(self, game: Rules, choice: Choice) -> dict[str, float] | None:
        return None if ROLL in choice.actions else self._weighed(game, choice.seat, self._bets(game, choice))

    def advise(self, game: Rules, choice: Choice, level: Level, random: Random) -> Advice:
        bets, ahead = self._bets(game, choice), lead(game, choice.seat)
        # From the least at risk to the most. Among equals, such as even and odd, the order varies.
        actions = sorted(
            random.sample(list(bets), len(bets)), key=lambda action: (bets[action].amount, amount_of(action))
        )
        if level != "best":
            return _by_feel(game, actions, bets, ahead, level, random)
        chances = self._weighed(game, choice.seat, bets)
        allowed = [action for action in actions if bets[action].amount or self.may_decline(game)] or actions
        best = reasons.ranked({action: chances[action] for action in allowed[:: -1 if ahead < 0 else 1]})[0]
        other = min(
            {actions[-1], allowed[0], actions[0]} - {best}, key=lambda action: (chances[action], action)
        )
        if game.players == 1:
            figures = Text(
                "Your chance of ending with a profit is about {chance}.", chance=percent(chances[best])
            )
        else:
            figures = reasons.compared(game, chances, best, other, exact=self.is_solved(game))
        return reasons.because(_standing(ahead), Advice(best, figures))

    def _bets(self, game: Rules, choice: Choice) -> dict[str, Bet]:
        return {action: self.bet(game, choice.seat, action) for action in choice.actions}

    def _weighed(self, game: Rules, seat: Seat, bets: Mapping[str, Bet]) -> dict[str, float]:
        leads = [lead(game, seat, gains) for bet in bets.values() for _, gains in bet.ends]
        worths = iter(outlook(self.field(game, seat), self.later_rounds(game, seat), leads).tolist())
        chances = {
            action: sum(chance * next(worths) for chance, _ in bet.ends) for action, bet in bets.items()
        }
        sporting = [chances[action] for action, bet in bets.items() if bet.amount]
        if self.may_decline(game) or not sporting:
            return chances
        # Nobody is to be blamed for playing on.
        return {action: min(chance, max(sporting)) for action, chance in chances.items()}


def _standing(ahead: int) -> Text:
    if not ahead:
        return Text("You are level.")
    if ahead > 0:
        return Text("You have {amount} in hand.", amount=counters(ahead))
    return Text("You have {amount} to make up.", amount=counters(-ahead))


def _by_feel(
    game: StakesGame, actions: list[str], bets: Mapping[str, Bet], ahead: int, level: Level, random: Random
) -> Advice:
    playing = [action for action in actions if bets[action].amount] or actions
    middle = (len(playing) - 1) // 2
    if level == "easy":
        if ahead > 0:
            return Advice(random.choice(playing[middle:]), Text("You are winning, so you can afford it."))
        return Advice(random.choice(playing[: middle + 1]), Text("A small bet cannot lose much."))
    if level == "medium" or not ahead:
        # The middle of what may be named, even if less of it would be matched.
        steady = (max(map(amount_of, playing)) + 1) // 2
        return Advice(
            min(playing, key=lambda action: abs(amount_of(action) - steady)), Text("A middling bet will do.")
        )
    if ahead < 0:
        return Advice(playing[-1], Text("You are behind, and only a bold bet can catch up."))
    if game.round >= game.last_round:
        return Advice(
            actions[0], Text("You are ahead and the game is nearly over, so risk as little as you can.")
        )
    return Advice(playing[len(playing) // 3], Text("You are ahead, so a small bet is enough."))
