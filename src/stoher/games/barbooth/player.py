"""Barbooth: every bet is exactly even."""

from stoher.ai.player import ANY
from stoher.ai.players.stakes import Bet, Bettor, amount_of, wager
from stoher.engine import Seat
from stoher.games.barbooth.rules import CONTINUE, ON_FADER, ON_SHOOTER, Barbooth


class BarboothBettor(Bettor[Barbooth]):
    def bet(self, game: Barbooth, seat: Seat, action: str) -> Bet:
        amount = game.bets[seat] if action == CONTINUE else amount_of(action)
        if action.startswith((ON_SHOOTER.action, ON_FADER.action)):
            # A side bet needs another onlooker to take the other side.
            onlookers = [
                other for other in game.others_in_play(seat) if other not in (game.shooter, game.fader)
            ]
            return wager(seat, onlookers, amount if onlookers else 0)
        rival = game.shooter if seat == game.fader else game.fader
        return wager(seat, [rival], amount)._replace(is_offer=not game.bets[rival])


PLAYER = BarboothBettor().player(
    supports={"two_shots": ANY, "limit": ANY, "rounds": ANY, "chips": ANY, "head_start": ANY}
)
