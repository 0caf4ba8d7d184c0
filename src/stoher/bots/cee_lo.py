"""Cee-lo: the only choice is whether to play a tie for more."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.reckoning.betting import Round
from stoher.bots.stakes import Bet, Bettor, lead
from stoher.engine import Choice, Seat, Text
from stoher.games.dice.cee_lo import RAISE, CeeLo
from stoher.games.dice.dice_game import PASS


class CeeLoBettor(Bettor[CeeLo]):
    def limit(self, game: CeeLo) -> int:
        return game.ante

    def bet(self, game: CeeLo, seat: Seat, action: str) -> Bet:
        tied = [each for each, hand in game.hands.items() if hand.rank == game.hands[seat].rank]
        ante = game.ante if action == RAISE else 0
        taken = game.in_pot + ante * (len(tied) - 1)
        return Bet(ante, [(1 / len(tied), dict.fromkeys(tied, -ante) | {winner: taken}) for winner in tied])

    def later_rounds(self, game: CeeLo, seat: Seat) -> list[Round]:
        return [Round("rules")] * (game.last_round - game.round)

    def may_decline(self, game: CeeLo) -> bool:
        return True  # The pot is played for in any case.

    def chances(self, game: CeeLo, choice: Choice) -> list[float]:
        return self.by_the_piles(game)  # Choices are too rare to draw a chart through them alone.

    def advise(self, game: CeeLo, choice: Choice, level: Level, random: Random) -> Advice:
        if level == "easy" and lead(game, choice.seat) < 0:
            return Advice(PASS, Text("A small bet cannot lose much."))
        return super().advise(game, choice, level, random)


_BETTOR = CeeLoBettor()
advise, weigh, chances = _BETTOR.advise, _BETTOR.weigh, _BETTOR.chances
