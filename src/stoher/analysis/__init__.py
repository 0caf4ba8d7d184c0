"""The analysis board: a game with its variations and comments, and what an engine thinks of a position.

A game offers it by naming an `Analyst` in its description. An analysis is plain data, which `tree` lays out.
`files` makes one from a match and saves it, through `movetext` for PGN and PDN, or else through `records`.
`walking` finds the position after any of its moves, and `lines` searches that.
"""

from stoher.analysis.analyst import Analyst, Notation, analyst_of
from stoher.analysis.editor import BLACK, SIDES, WHITE, Editor, Setup, impossible
from stoher.analysis.lines import Line, Search, Thought
from stoher.analysis.tree import Analysis, Move

__all__ = [
    "BLACK",
    "SIDES",
    "WHITE",
    "Analysis",
    "Analyst",
    "Editor",
    "Line",
    "Move",
    "Notation",
    "Search",
    "Setup",
    "Thought",
    "analyst_of",
    "impossible",
]
