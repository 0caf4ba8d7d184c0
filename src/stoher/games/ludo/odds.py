"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.coach.numbers import decimal, percent
from stoher.ai.odds import share_of_throws
from stoher.engine import OnlyIf, Text


def odds() -> Iterator[Text]:
    in_three = share_of_throws(3, lambda dice: 6 in dice)
    yield OnlyIf("three_tries", Text("Three tries give a six {chance} of the time.", chance=in_three))
    for condition, tries in [("three_tries", 3), ("!three_tries", 1)]:
        none = percent((5 / 6) ** (5 * tries), 1)
        yield OnlyIf(
            condition,
            Text("With no piece out, the chance of five turns without a six is {chance}.", chance=none),
        )
    # Each throw averages 3.5, and a turn has 6/5 of them.
    yield OnlyIf("six_adds", Text("The sum of a turn is {mean} on average.", mean=decimal(3.5 * 6 / 5)))
