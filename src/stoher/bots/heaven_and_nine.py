"""Heaven and Nine: the banker has the better of the bet."""

from stoher.bots.reckoning.bets import against_heavens_banker
from stoher.bots.reckoning.betting import Round
from stoher.bots.stakes import Bet, Bettor, amount_of, wager
from stoher.engine import Seat
from stoher.games.dice.heaven_and_nine import HeavenAndNine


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


_BETTOR = HeavenBettor()
advise, weigh, chances = _BETTOR.advise, _BETTOR.weigh, _BETTOR.chances
