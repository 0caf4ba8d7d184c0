"""The shared solver for score sheets plays this game."""

from stoher.ai.player import ANY
from stoher.ai.players.score_sheet import sheet_player
from stoher.ai.probability.sheet_rules import Variant
from stoher.games.poker_dice.rules import PokerDice

PLAYER = sheet_player([Variant(PokerDice)], supports={"head_start": ANY})
