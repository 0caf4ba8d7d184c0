"""Ten: the players have the odds on their side, unless the banker wins on ten. `best` is exact for two."""

from stoher.ai.player import ANY
from stoher.ai.players.stakes import Bet, Bettor, amount_of
from stoher.ai.probability.betting import AMOUNTS, HORIZON, Round
from stoher.engine import Seat
from stoher.games.ten.odds import three_dice_reach
from stoher.games.ten.rules import Ten


class TenBettor(Bettor[Ten]):
    def is_solved(self, game: Ten) -> bool:
        return game.players == 2 and game.limit <= AMOUNTS and game.last_round <= HORIZON

    def bet(self, game: Ten, seat: Seat, action: str) -> Bet:
        wins, amount = three_dice_reach(game.needed), amount_of(action)
        # One throw settles every bet. Those still to come are expected to be middling.
        won = {other: game.bets[other] or game.limit // 2 for other in game.others_in_play(game.banker)}
        won[seat] = amount
        won[game.banker] = -sum(won.values())
        return Bet(amount, [(wins, won), (1 - wins, {each: -gain for each, gain in won.items()})])

    def later_rounds(self, game: Ten, seat: Seat) -> list[Round]:
        wins, bankers = three_dice_reach(game.needed), game.in_play_from(game.banker)
        return [
            Round("them", 1 - wins, wins)
            if bankers[ahead % len(bankers)] == seat
            else Round("us", wins, 1 - wins)
            for ahead in range(1, game.last_round - game.round + 1)
        ]


PLAYER = TenBettor().player(
    supports={"bank_wins_ten": ANY, "limit": ANY, "rounds": ANY, "chips": ANY, "head_start": ANY}
)
