"""The daily puzzle: a generator that gives each date its own.

Records hold only the date, so what it gives must never change. It works in whole numbers, takes its chance
from a hash, and never depends on the order of a set. `tests/golden/daily-puzzles.txt` pins it.
"""
