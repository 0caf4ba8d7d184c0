"""Sumo: either side is as likely, so what matters is which side the others have taken."""

from stoher.ai.player import ANY
from stoher.ai.players.stakes import Bet, Bettor, amount_of, wager
from stoher.ai.probability.betting import Field, Round
from stoher.engine import Seat
from stoher.games.sumo.rules import EVEN, ODD, Sumo


class SumoBettor(Bettor[Sumo]):
    def bet(self, game: Sumo, seat: Seat, action: str) -> Bet:
        amount = amount_of(action)
        ours, theirs = (
            game.sides[side] for side in ((EVEN, ODD) if action.startswith(EVEN.action) else (ODD, EVEN))
        )
        if game.mode == "dealer":
            won = {seat: amount, **ours} | {other: -bet for other, bet in theirs.items()}
            return Bet(amount, [(0.5, won), (0.5, {each: -gain for each, gain in won.items()})])
        to_come = [other for other in game.others_in_play(seat) if not game.bets[other]]
        unmatched = sum(theirs.values()) - sum(ours.values()) + game.limit * len(to_come)
        return wager(seat, [*theirs] or to_come, max(0, min(amount, unmatched)))._replace(
            is_offer=bool(to_come)
        )

    def later_rounds(self, game: Sumo, seat: Seat) -> list[Round]:
        return [Round("us" if game.mode == "dealer" else "both")] * (game.last_round - game.round)

    def field(self, game: Sumo, seat: Seat) -> Field:
        return self.crowd(game, seat) if game.mode == "dealer" else super().field(game, seat)


PLAYER = SumoBettor().player(
    supports={
        "mode": ("players", "dealer"),
        "commission": ANY,
        "limit": ANY,
        "rounds": ANY,
        "chips": ANY,
        "head_start": ANY,
    }
)
