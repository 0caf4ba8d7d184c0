"""Yartee is played as any score sheet is. Its bonus makes the tables large, so they are prepared apart."""

from collections.abc import Iterator

from stoher.bots.reckoning.sheet_rules import Variant
from stoher.bots.score_sheet import advise, chances, fault, solitaire_of, solve, weigh

__all__ = ["advise", "chances", "fault", "prepare", "solitaire_of", "weigh"]


def prepare() -> Iterator[float]:
    return solve([Variant("yartee"), Variant("yartee", (("joker", True),))])
