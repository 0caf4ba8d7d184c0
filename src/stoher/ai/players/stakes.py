"""Sizing a bet, which is the only skill in a game of luck: careful when ahead, bold when behind."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import Generic, NamedTuple, TypeVar

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.coach.numbers import percent
from stoher.ai.player import Player
from stoher.ai.probability.betting import CLOSING_ROUNDS, Field, Round, outlook
from stoher.engine import ROLL, Choice, Seat, Text
from stoher.parts.amounts import counters
from stoher.parts.stakes import StakesGame

Rules = TypeVar("Rules", bound=StakesGame)


class Bet(NamedTuple):
    """What an action puts at risk, and the ways in which it can end: a chance, and each seat's gain."""

    amount: int
    ends: Sequence[tuple[float, Mapping[Seat, int]]]
    is_offer: bool = False  # Whether the others may yet take up less of it.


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

    def player(self, supports: Mapping[str, Container[object]]) -> Player:
        return Player(self.advise, supports, weigh=self.weigh, chances=self.chances, is_solved=self.is_solved)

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
        if ROLL in choice.actions:
            return None
        bets = self._bets(game, choice)
        return self._chances(game, choice.seat, bets, self._best(game, choice.seat, bets))

    def chances(self, game: Rules, choice: Choice) -> list[float] | None:
        """An estimate from the piles alone, so there is none while a bet is being decided."""
        return None if ROLL in choice.actions else self.by_the_piles(game)

    def by_the_piles(self, game: Rules) -> list[float]:
        each = [
            outlook(
                self.field(game, seat), [Round("rules"), *self._even_rounds(game, seat)], [lead(game, seat)]
            ).item()
            if seat in game.still_in()
            else 0
            for seat in game.seats
        ]
        return [chance / sum(each) for chance in each]

    def advise(self, game: Rules, choice: Choice, level: Level, random: Random) -> Advice:
        bets, ahead = self._bets(game, choice), lead(game, choice.seat)
        # From the least at risk to the most. Among equals, such as even and odd, the order varies.
        actions = sorted(random.sample(list(bets), len(bets)), key=lambda action: _size(action, bets))
        if level != "best":
            return _by_feel(game, actions, bets, ahead, level, random)
        equals = self._best(game, choice.seat, bets)
        chances, allowed = self._chances(game, choice.seat, bets, equals), self._allowed(game, actions, bets)
        best = next(action for action in actions[:: -1 if ahead < 0 else 1] if action in equals)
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

    def _allowed(self, game: Rules, actions: list[str], bets: Mapping[str, Bet]) -> list[str]:
        return [action for action in actions if bets[action].amount or self.may_decline(game)] or actions

    def _best(self, game: Rules, seat: Seat, bets: Mapping[str, Bet]) -> list[str]:
        """The best bet and any equal to it, such as even and odd. It assumes that we set the later bets."""
        hopes = self._weighed(game, seat, bets, self.later_rounds(game, seat))
        actions = sorted(bets, key=lambda action: _size(action, bets), reverse=lead(game, seat) < 0)
        best = reasons.ranked({action: hopes[action] for action in self._allowed(game, actions, bets)})[0]
        marks = {action: (_size(action, bets), round(hopes[action], 10)) for action in actions}
        return [action for action in actions if marks[action] == marks[best]]

    def _chances(self, game: Rules, seat: Seat, bets: Mapping[str, Bet], best: list[str]) -> dict[str, float]:
        """The chances to show. They assume that rivals bet as well, or all would be the favourite."""
        taken = self._weighed(game, seat, bets, self._even_rounds(game, seat))
        rising = sorted(bets, key=lambda action: bets[action].amount)
        lowest = accumulate((taken[action] for action in rising), min)
        worst_up_to = {bets[action].amount: chance for action, chance in zip(rising, lowest, strict=True)}
        chances = {
            action: (taken[action] + worst_up_to[bet.amount]) / 2 if bet.is_offer else taken[action]
            for action, bet in bets.items()
        }
        most = min(chances[action] for action in best)
        return {action: min(chance, most) for action, chance in chances.items()}

    def _even_rounds(self, game: Rules, seat: Seat) -> list[Round]:
        one_sided = ("both",) if game.players == 1 or self.field(game, seat).counters else ("both", "us")
        return [
            each._replace(named_by="either") if each.named_by in one_sided else each
            for each in self.later_rounds(game, seat)
        ]

    def _weighed(
        self, game: Rules, seat: Seat, bets: Mapping[str, Bet], later: list[Round]
    ) -> dict[str, float]:
        leads = [lead(game, seat, gains) for bet in bets.values() for _, gains in bet.ends]
        worths = iter(outlook(self.field(game, seat), later, leads).tolist())
        return {action: sum(chance * next(worths) for chance, _ in bet.ends) for action, bet in bets.items()}


def _size(action: str, bets: Mapping[str, Bet]) -> tuple[int, int]:
    return bets[action].amount, amount_of(action)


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
        # Half the largest bet on offer, even if the others cannot match that much.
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
