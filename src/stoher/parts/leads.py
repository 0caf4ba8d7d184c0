"""Head starts that are so many of something, such as points. `benchmarks/head_starts.py` measures them."""

from collections.abc import Callable

from stoher.engine import Counted, HeadStart, Text

USUALLY = Text("That is with the usual options. Others may make it more or less.")


class Lead(HeadStart):
    """`sizes` are for one, two and three steps, with the usual options. `notes` are further sentences."""

    def __init__(self, unit: Callable[[int], Text], sizes: tuple[int, int, int], *notes: Text) -> None:
        one, two, three = sizes
        said = Text(
            "One, two or three steps give {one}, {two} or {three}.", one=one, two=two, three=unit(three)
        )
        for note in notes:
            said = Text("{reason} {figures}", reason=said, figures=note)
        super().__init__(said)
        self.unit = unit
        self.sizes = sizes


def spread_over(length: int, usual: int) -> float:
    """Luck evens out: four times as long a game spreads the results only twice as widely."""
    return float((length / usual) ** 0.5)


def extra_counters(n: int) -> Text:
    return Counted("{n} extra counter", "{n} extra counters", n)


def extra_throws(n: int) -> Text:
    return Counted("{n} extra throw a turn", "{n} extra throws a turn", n)


def spare_throws(n: int) -> Text:
    return Counted("{n} spare throw", "{n} spare throws", n)


def squares(n: int) -> Text:
    return Counted("{n} square of the track", "{n} squares of the track", n)
