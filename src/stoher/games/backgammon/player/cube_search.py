"""A cube decision by the cube's worth after each of the 441 pairs of throws.

`judgement.cube_in_depth` averages the odds of the second throw before it asks what the cube is worth. That is
three times as fast, but blurs the swings that make a double urgent.
"""

from typing import NamedTuple

from stoher.games.backgammon.moves import Position
from stoher.games.backgammon.player.cube import Terms, worth_held, worth_on_turn
from stoher.games.backgammon.player.judgement import CubeVerdict
from stoher.games.backgammon.player.odds import THROWS, Nets, Odds, final_odds


class _Throw(NamedTuple):
    """The first throw. The odds are those of the side that threw it."""

    chance: float
    replies: list[tuple[float, Odds]]
    ends_the_game: bool


def cube_in_full(nets: Nets, position: Position, terms: Terms) -> CubeVerdict:
    throws = [_throw(nets, nets.after_throw(position, faces), chance) for faces, chance in THROWS.items()]
    leaves = [(throw.chance * chance, odds) for throw in throws for chance, odds in throw.replies]
    mean = Odds(*(sum(chance * odds[index] for chance, odds in leaves) for index in range(len(Odds._fields))))
    held, taken = (
        sum(throw.chance * _worth(throw, each) for throw in throws) for each in (terms, terms.doubled())
    )
    return CubeVerdict(mean, held, taken, terms.result(1))


def _throw(nets: Nets, after: Position, chance: float) -> _Throw:
    if final := final_odds(after):
        return _Throw(chance, [(1, final.turned())], ends_the_game=True)
    replies = [(share, nets.odds(nets.after_throw(after, faces))) for faces, share in THROWS.items()]
    return _Throw(chance, replies, ends_the_game=False)


def _worth(throw: _Throw, terms: Terms) -> float:
    """The opponent may double before replying."""

    def after_the_reply(terms: Terms) -> float:
        return sum(chance * worth_on_turn(odds, terms) for chance, odds in throw.replies)

    if throw.ends_the_game:
        return worth_held(throw.replies[0][1], terms)
    if not terms.turned().double_can_gain:
        return after_the_reply(terms)
    doubled = max(after_the_reply(terms.turned().doubled().turned()), terms.result(-1))
    return min(after_the_reply(terms), doubled)
