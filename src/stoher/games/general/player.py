"""The shared solver for score sheets plays this game."""

from stoher.ai.player import ANY
from stoher.ai.players.score_sheet import sheet_player
from stoher.ai.probability.sheet_rules import Variant
from stoher.games.general.rules import General

PLAYER = sheet_player(
    [Variant(General), Variant(General, (("chance", False),))],
    supports={"chance": ANY, "stake": ANY, "head_start": ANY},
)
