"""Matchstick puzzles: the geometry, the judge and the figures."""
