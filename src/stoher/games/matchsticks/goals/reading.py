"""Goals that are read: digits as a clock shows them, Roman numerals, and a handwritten 4."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, permutations

from stoher.engine import Text
from stoher.games.matchsticks.geometry import TOLERANCE, Box, Segment, near
from stoher.games.matchsticks.goals.goal import Figure, Goal, Verdict
from stoher.games.matchsticks.network import Network

# A cell is one match wide and two high. Its seven segments have their usual letters.
_STROKES = {
    "a": Segment(2j, 1 + 2j),
    "b": Segment(1 + 1j, 1 + 2j),
    "c": Segment(1, 1 + 1j),
    "d": Segment(0, 1),
    "e": Segment(0, 1j),
    "f": Segment(1j, 2j),
    "g": Segment(1j, 1 + 1j),
    "|": Segment(0.5 + 0.5j, 0.5 + 1.5j),
    "^": Segment(1.25j, 1 + 1.25j),
    "_": Segment(0.75j, 1 + 0.75j),
}
# Each sign's usual form comes first.
FORMS = {
    "0": ["abcdef"],
    "1": ["bc", "ef"],
    "2": ["abdeg"],
    "3": ["abcdg"],
    "4": ["bcfg"],
    "5": ["acdfg"],
    "6": ["acdefg", "cdefg"],
    "7": ["abc", "abcf"],
    "8": ["abcdefg"],
    "9": ["abcdfg", "abcfg"],
    "+": ["g|"],
    "−": ["g"],
    "=": ["^_"],
}
_SIGNS = {frozenset(form): sign for sign, forms in FORMS.items() for form in forms}


def strokes(form: str, cell: float) -> list[Segment]:
    return [Segment(_STROKES[name].start + cell, _STROKES[name].end + cell) for name in form]


@dataclass(frozen=True)
class Display(Goal):
    """A row of cells, given by their left edges, that each hold one sign."""

    cells: Sequence[float]

    @abstractmethod
    def verdict(self, signs: str) -> Verdict: ...

    def written(self, signs: str) -> tuple[Segment, ...]:
        pairs = zip(signs, self.cells, strict=True)
        return tuple(stroke for sign, cell in pairs for stroke in strokes(FORMS[sign][0], cell))

    def slots(self, signs: str) -> list[Segment]:
        """The places for matches: all seven segments for each digit, and for another sign only its own."""
        return list(self.written(re.sub(r"\d", "8", signs)))

    def judge(self, figure: Figure) -> Verdict:
        slots = [stroke for cell in self.cells for stroke in strokes("".join(_STROKES), cell)]
        if strays := [match for match in figure.matches if not match.is_among(slots)]:
            return Verdict(False, Text("Every match must be part of a digit or a sign."), at_fault=strays)
        signs = ""
        for cell in self.cells:
            form = "".join(name for name in _STROKES if strokes(name, cell)[0].is_among(figure.matches))
            if frozenset(form) not in _SIGNS:
                why = Text(
                    "The matches in place {number} do not make a digit or a sign.", number=len(signs) + 1
                )
                return Verdict(False, why, at_fault=strokes(form, cell))
            signs += _SIGNS[frozenset(form)]
        return self.verdict(signs)


def worth(terms: str) -> int:
    """What a row of additions and subtractions, such as "12−5+1", comes to."""
    return sum(map(int, terms.replace("−", "+-").split("+")))


class TrueSum(Display):
    def verdict(self, signs: str) -> Verdict:
        reading = " ".join(re.findall(r"\d+|\D", signs))
        if not re.fullmatch(r"\d+([+−]\d+)+=\d+", signs):
            return Verdict(False, Text("That reads {reading}, which is not a sum.", reading=reading))
        terms, result = signs.split("=")
        if worth(terms) != int(result):
            return Verdict(False, Text("That reads {reading}, which is not true.", reading=reading))
        return Verdict(True, Text("That reads {reading}, which is true.", reading=reading))


@dataclass(frozen=True)
class Clock(Display):
    time: str

    def verdict(self, signs: str) -> Verdict:
        reading = f"{signs[:-2]}:{signs[-2:]}"
        return Verdict(reading == self.time, Text("The clock shows {reading}.", reading=reading))


@dataclass(frozen=True)
class RomanNumeral(Goal):
    numeral: str

    def judge(self, figure: Figure) -> Verdict:
        upwards = list(map(_upwards, figure.matches))
        signs: dict[Sequence[Segment], str] = {
            (match,): "I" for match in upwards if abs(_lean(match)) < _LEAST_LEAN
        }
        for pair in combinations(upwards, 2):
            left, right = sorted(pair, key=_lean)
            if _LEAST_LEAN <= -_lean(left) <= _MOST_LEAN and _LEAST_LEAN <= _lean(right) <= _MOST_LEAN:
                if near(left.start, right.start, _SLIP):
                    signs[pair] = "V"
                elif left.crossing(right) is not None:
                    signs[pair] = "X"
        if strays := [match for match in upwards if not any(match in sign for sign in signs)]:
            if any(near(one.start, other.start, _SLIP) for one, other in combinations(upwards, 2)):
                why = Text(
                    "That cannot be read. The arms of a V lean a little, one each way,"
                    " and an I stands upright."
                )
            else:
                why = Text("That cannot be read as a number.")
            return Verdict(False, why, at_fault=strays)
        in_order = sorted(signs, key=lambda sign: Box.around(sign).low.real)
        for before, after in pairwise(map(Box.around, in_order)):
            shared_height = min(before.high.imag, after.high.imag) - max(before.low.imag, after.low.imag)
            if before.high.real > after.low.real + TOLERANCE or shared_height < TOLERANCE:
                return Verdict(False, Text("The signs must stand side by side."))
        reading = "".join(signs[sign] for sign in in_order)
        why = Text(
            "That reads {reading}, the Roman numeral for {value}.", reading=reading, value=_value(reading)
        )
        return Verdict(reading == self.numeral, why)


class FourAndATriangle(Goal):
    """The digit may be closed at the top or open, as people write it."""

    def judge(self, figure: Figure) -> Verdict:
        for digit in permutations(figure.matches, 3):
            rest = [match for match in figure.matches if match not in digit]
            if _is_a_four(*digit) and any(Network(rest).outlines(corners=3)):
                return Verdict(True, Text("That is a 4 and a triangle: four triangles!"))
        return Verdict(False, Text("That cannot be read as a number."))


def _is_a_four(bar: Segment, slant: Segment, stem: Segment) -> bool:
    """The slant rises from the bar's left end, and the stem passes through the bar."""
    bar, slant, stem = (
        bar if bar.start.real < bar.end.real else bar.reversed(),
        _upwards(slant),
        _upwards(stem),
    )
    if abs(bar.degrees) > _LEAST_LEAN or abs(_lean(stem)) > 2 * _LEAST_LEAN:
        return False
    foot, top = map(bar.local, stem.ends)
    along = foot.real - foot.imag * (top - foot).real / (top - foot).imag
    return (
        near(slant.start, bar.start)
        and _LEAST_LEAN <= _lean(slant) <= _MOST_LEAN
        and 1 / 3 < along <= 1 + TOLERANCE
        and -2 / 3 < foot.imag < -TOLERANCE
    )


# The feet of a V may miss each other by about the width of a match's head.
_SLIP = 0.15
# An arm of a V leans by 10 to 50 degrees, give or take an unsteady hand.
_LEAST_LEAN, _MOST_LEAN = 8, 52
_WORTH = {"I": 1, "V": 5, "X": 10}


def _upwards(match: Segment) -> Segment:
    return match if match.start.imag < match.end.imag else match.reversed()


def _lean(match: Segment) -> float:
    """Degrees to the right of upright."""
    return 90 - match.degrees


def _value(numeral: str) -> int:
    worths = [_WORTH[sign] for sign in numeral]
    return sum(-worth if worth < following else worth for worth, following in pairwise([*worths, 0]))
