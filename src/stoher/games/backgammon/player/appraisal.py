"""Each player's error rate and luck, as Review shows them."""

from collections.abc import Callable, Generator, Sequence
from statistics import fmean
from typing import cast

from stoher.ai.coach.findings import Appraisal, Figures, Slip
from stoher.ai.coach.numbers import decimal, percent, signed
from stoher.engine import ROLL, Match, Text
from stoher.games.backgammon.notation import spoken
from stoher.games.backgammon.player import judgement
from stoher.games.backgammon.player.tally import Entry, entries
from stoher.games.backgammon.rules import DOUBLE, DROP, TAKE, Backgammon

ERROR, BLUNDER = 0.02, 0.08
# Each with the error rate that it stays under. The limits are GNU Backgammon's.
LEVELS = [
    (2, Text("Supernatural")),
    (5, Text("World class")),
    (8, Text("Expert")),
    (12, Text("Advanced")),
    (18, Text("Intermediate")),
    (26, Text("Casual")),
    (35, Text("Beginner")),
]
FEWEST_FOR_A_LEVEL = 10  # Decisions.
_CUBE_ERRORS = {
    ROLL: Text("Missed double"),
    DOUBLE: Text("Wrong double"),
    TAKE: Text("Wrong take"),
    DROP: Text("Wrong pass"),
}
_DECISIONS, _NOTHING = ("play", "cube"), "–"


def appraise(match: Match) -> Generator[float, None, Appraisal]:
    found: list[Entry] = []
    yield 0
    for entry in entries(judgement.nets(), match):
        found.append(entry)
        yield entry.step / len(match.log)
    return summed_up(match, found)


def error_rate(decisions: Sequence[Entry]) -> float:
    """In thousandths of a point for each decision."""
    return 1000 * fmean(decision.equity for decision in decisions)


def level(decisions: Sequence[Entry]) -> Text | str:
    if len(decisions) < FEWEST_FOR_A_LEVEL:
        return _NOTHING
    rate = round(error_rate(decisions), 1)
    return next((name for limit, name in LEVELS if rate < limit), Text("Still learning"))


def summed_up(match: Match, found: Sequence[Entry]) -> Appraisal:
    is_a_match = bool(cast(Backgammon, match.game).match_to)

    def by_seat(kinds: Sequence[str]) -> list[list[Entry]]:
        return [[each for each in found if each.seat == seat and each.kind in kinds] for seat in (0, 1)]

    def row(
        label: Text, kinds: Sequence[str], figure: Callable[[list[Entry]], Text | str], is_main: bool = False
    ) -> Figures:
        return Figures(label, [figure(own) for own in by_seat(kinds)], is_main)

    def rate(own: list[Entry]) -> Text | str:
        return decimal(error_rate(own)) if own else _NOTHING

    def count(least: float, under: float = float("inf")) -> Callable[[list[Entry]], str]:
        return lambda own: str(sum(least <= each.equity < under for each in own))

    def amount(total: float) -> Text | str:
        return signed(round(total, 3), percent(round(abs(total), 3), 1)) if is_a_match else _equity(total)

    return Appraisal(
        lost=[_total(own) for own in by_seat(_DECISIONS)],
        luck=[_total(own) for own in by_seat(["throw"])],
        figures=[
            row(Text("Standard of play"), _DECISIONS, level, is_main=True),
            row(Text("Error rate"), _DECISIONS, rate, is_main=True),
            row(Text("Checker play"), ["play"], rate),
            row(Text("Cube"), ["cube"], rate),
            row(Text("Decisions made"), _DECISIONS, count(0), is_main=True),
            row(Text("With the cube"), ["cube"], count(0)),
            row(Text("Errors"), _DECISIONS, count(ERROR, BLUNDER)),
            row(Text("Blunders"), _DECISIONS, count(BLUNDER)),
            row(Text("Their cost"), _DECISIONS, lambda own: amount(-_total(own))),
            row(Text("Luck"), ["throw"], lambda own: amount(_total(own)), is_main=True),
            row(Text("For a cube of 1"), ["throw"], lambda own: _equity(sum(each.equity for each in own))),
        ],
        definitions=_definitions(is_a_match),
        slips=[_slip(match, each) for each in found if each.kind != "throw" and each.equity >= ERROR],
    )


def _total(own: Sequence[Entry]) -> float:
    return sum(each.equity * each.stake for each in own)


def _equity(equity: float) -> Text | str:
    return signed(round(equity, 3), decimal(abs(equity), 3))


def _slip(match: Match, entry: Entry) -> Slip:
    action = match.log[entry.step].action
    played = _CUBE_ERRORS.get(action) or spoken(action)
    return Slip(entry.step, entry.seat, played, _equity(-entry.equity), entry.equity >= BLUNDER)


def _definitions(is_a_match: bool) -> list[Text]:
    return [
        Text(
            "The error rate is the equity lost for each unforced play or close cube decision, in thousandths "
            "of a point, for a cube of 1. Half of it is roughly a PR."
        ),
        Text(
            "An error loses at least {error}, and a blunder {blunder}.",
            error=decimal(ERROR, 2),
            blunder=decimal(BLUNDER, 2),
        ),
        Text("A throw’s luck is the equity after it, less the mean over all throws."),
        Text("Cost and luck are in the chance of winning the match.")
        if is_a_match
        else Text("Cost and luck are in points."),
        Text("Estimated by GNU Backgammon’s nets.")
        if judgement.gnu_nets()
        else Text("Estimated by our nets."),
    ]
