"""Par is played for the highest mean total."""

from stoher.bots.highest_total import advise

__all__ = ["advise"]
