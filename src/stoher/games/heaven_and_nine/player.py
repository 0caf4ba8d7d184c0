"""Heaven and Nine: the banker has the better of the bet."""

from stoher.ai.player import ANY
from stoher.ai.players.stakes import Bet, Bettor, amount_of, wager
from stoher.ai.probability.betting import Round
from stoher.engine import Seat
from stoher.games.heaven_and_nine.odds import against_heavens_banker
from stoher.games.heaven_and_nine.rules import HeavenAndNine


class HeavenBettor(Bettor[HeavenAndNine]):
    def bet(self, game: HeavenAndNine, seat: Seat, action: str) -> Bet:
        wins, loses = against_heavens_banker()
        if seat != game.banker:
            return wager(seat, [game.banker], amount_of(action), wins, loses)
        others = game.others_in_play(seat)
        return wager(seat, others, amount_of(action) * len(others), loses, wins)._replace(is_offer=True)

    def later_rounds(self, game: HeavenAndNine, seat: Seat) -> list[Round]:
        decided = sum(against_heavens_banker())
        return [Round("both", decided / 2, decided / 2, may_decline=False)] * (game.last_round - game.round)


PLAYER = HeavenBettor().player(supports={"limit": ANY, "rounds": ANY, "chips": ANY, "head_start": ANY})
