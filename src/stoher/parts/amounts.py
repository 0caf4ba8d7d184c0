"""Amounts that many games speak of."""

from stoher.engine import Counted, Text

# By the face. Czech needs a word for it: with a figure, it reads as a multiplication.
THREE_ALIKE = {
    1: Text("three 1s"),
    2: Text("three 2s"),
    3: Text("three 3s"),
    4: Text("three 4s"),
    5: Text("three 5s"),
    6: Text("three 6s"),
}


def points(n: int) -> Text:
    return Counted("{n} point", "{n} points", n)


def counters(n: int) -> Text:
    return Counted("{n} counter", "{n} counters", n)


def steps(n: int) -> Text:
    return Counted("{n} step", "{n} steps", n)
