"""The odds lab."""

from stoher.ai.coach.numbers import percent
from stoher.engine import Faces, Text
from stoher.games.heaven_and_nine.odds import against_heavens_banker
from stoher.games.heaven_and_nine.rules import HANDS, SUITS
from stoher.lab import Band, Bar, Lab, ManyThrows, OneThrow, Walk, kinds, stakes, titles

Rank = tuple[int, ...]
LOST, TIED, WON = range(3)


def lab() -> Lab:
    start: Rank = ()
    wins, loses = against_heavens_banker()
    ends = [
        Band(Text("The banker wins"), LOST, "bad"),
        Band(Text("A tie"), TIED),
        Band(Text("You win"), WON, "good"),
    ]
    firsts = [
        Bar(Text("It wins at once"), lambda dice: _step(start, dice) == (LOST, None), "bad"),
        Bar(Text("It loses at once"), lambda dice: _step(start, dice) == (WON, None), "good"),
        Bar(Text("You get a throw"), lambda dice: _step(start, dice)[1]),
    ]
    return Lab(
        [
            OneThrow(
                Text("The banker’s throw"),
                Text(
                    "The banker wins at once with 6-6 or a total of 9, and loses at once with 1-5 or 1-2. "
                    "What does the banker’s throw do?"
                ),
                2,
                firsts,
                Text(
                    "Two names win at once, and two lose, which sounds fair. But count the throws, and it "
                    "is five against four."
                ),
            ),
            OneThrow(
                Text("The names"),
                Text("Every throw has a name. Which are common, and which are rare?"),
                2,
                kinds(lambda dice: HANDS[dice].rank, {hand.rank: hand.name for hand in HANDS.values()}),
                Text(
                    "A double falls in one way, and any other pair of faces in two. The order of the "
                    "names is tradition, and not rarity: Nine is the best of its suit, and none is "
                    "commoner."
                ),
            ),
            ManyThrows(
                titles.WHOLE_BET,
                Text("The banker throws, and then you do until you match the suit. Who wins?"),
                Walk(start, 2, _step),
                ends,
                Text(
                    "Of bets against the banker, {wins} win and {loses} lose.",
                    wins=percent(wins, 1),
                    loses=percent(loses, 1),
                ),
            ),
        ],
        [stakes.doubling(Text("You bet against the banker."), wins, loses)],
    )


def _step(bank: Rank, dice: Faces) -> tuple[int, Rank | None]:
    """`bank` is empty until the banker has thrown."""
    suit, place = rank = HANDS[dice].rank
    if not bank:
        return (LOST, None) if not place else (WON, None) if place == 1 - len(SUITS[suit]) else (0, rank)
    if suit != bank[0]:
        return 0, bank
    return WON if rank > bank else LOST if rank < bank else TIED, None
