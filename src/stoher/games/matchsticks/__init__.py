"""Matchstick puzzles: the geometry, the judge and its goals, the moves, and the 54 figures."""
