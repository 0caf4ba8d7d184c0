"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import share_of_throws
from stoher.engine import OnlyIf, Text
from stoher.games.dice_100.rules import SIX_DICE
from stoher.games.dice_100.scoring import BY_THE_BOOKLET, STRAIGHT, THREE_PAIRS, Scoring
from stoher.parts.keeping import groups


def odds() -> Iterator[Text]:
    five, three, two = (_blank(BY_THE_BOOKLET, count) for count in (5, 3, 2))
    yield Text("Five dice score nothing in {five} of throws, and two dice in {two}.", five=five, two=two)
    for condition, pairs in ("three_pairs", 1), ("!three_pairs", 0):
        six = _blank(Scoring(6, doubling=True, three_pairs=pairs), 6)
        fact = Text(
            "Six dice score nothing in {six} of throws, three in {three}, and two in {two}.",
            six=six,
            three=three,
            two=two,
        )
        yield OnlyIf(f"{SIX_DICE} {condition}", fact)
    yield OnlyIf(
        f"{SIX_DICE} straight", Text("Six dice show 1 to 6 in {chance} of throws.", chance=_showing(STRAIGHT))
    )
    yield OnlyIf(
        f"{SIX_DICE} three_pairs",
        Text("Six dice show three pairs in {chance} of throws.", chance=_showing(THREE_PAIRS)),
    )


def _blank(scoring: Scoring, count: int) -> Text:
    return share_of_throws(count, lambda dice: not scoring.ways(dice))


def _showing(sizes: list[int]) -> Text:
    return share_of_throws(6, lambda dice: groups(dice) == sizes)
