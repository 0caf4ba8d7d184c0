"""Hazard: the caster has slightly the worse of the bet."""

from stoher.ai.player import ANY
from stoher.ai.players.stakes import Bet, Bettor, amount_of, wager
from stoher.engine import Seat
from stoher.games.hazard.odds import caster_wins
from stoher.games.hazard.rules import ACCEPT, Hazard


class HazardBettor(Bettor[Hazard]):
    def bet(self, game: Hazard, seat: Seat, action: str) -> Bet:
        wins = caster_wins()
        if seat != game.caster:
            return wager(seat, [game.caster], amount_of(action), 1 - wins, wins)
        others = game.others_in_play(seat)
        covering = [other for other in others if game.bets[other]]
        return wager(
            seat, covering or others, game.covered if action == ACCEPT else amount_of(action), wins, 1 - wins
        )._replace(is_offer=bool(game.asked))


PLAYER = HazardBettor().player(supports={"limit": ANY, "rounds": ANY, "chips": ANY, "head_start": ANY})
