"""The shared solver for score sheets plays this game."""

from stoher.ai.player import ANY
from stoher.ai.players.score_sheet import sheet_player
from stoher.ai.probability.sheet_rules import Variant
from stoher.games.yartee.rules import Yartee

PLAYER = sheet_player(
    [Variant(Yartee), Variant(Yartee, (("joker", True),))], supports={"joker": ANY, "head_start": ANY}
)
