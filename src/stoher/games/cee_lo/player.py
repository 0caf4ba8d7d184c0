"""Cee-lo: the only choice is whether to play a tie for more."""

from random import Random

from stoher.ai.advice import Advice, Level
from stoher.ai.player import ANY
from stoher.ai.players.stakes import Bet, Bettor, lead
from stoher.ai.probability.betting import Round
from stoher.engine import Choice, Seat, Text
from stoher.games.cee_lo.rules import RAISE, CeeLo
from stoher.parts.dice_game import PASS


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


PLAYER = CeeLoBettor().player(supports={"ante": ANY, "rounds": ANY, "chips": ANY, "head_start": ANY})
