"""The shared solver for score sheets plays this game."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from stoher.ai import ANY
from stoher.ai.players.score_sheet import sheet_player
from stoher.ai.probability.sheet_rules import Variant
from stoher.games.yacht.rules import Yacht

T = TypeVar("T")

PLAYER = sheet_player([Variant(Yacht)], supports={"head_start": ANY})


def _blind(function: Callable[..., T]) -> Callable[..., T]:
    return lambda game, *others: function(game.without_the_date(), *others)


# It is shown an ordinary game. So it cannot see the future, and needs no solved table of its own.
DAILY_PLAYER = replace(
    PLAYER,
    supports={"date": ANY},
    advise=_blind(PLAYER.advise),
    weigh=_blind(PLAYER.weigh),
    chances=_blind(PLAYER.chances),
    fault=_blind(PLAYER.fault),
    solo_solver=_blind(PLAYER.solo_solver),
)
