"""What the dice of one throw score."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from stoher.engine import Faces
from stoher.parts.keeping import groups

STRAIGHT, THREE_PAIRS = [1] * 6, [2] * 3  # As `groups`.
_SINGLES = {1: 100, 5: 50}


class Scoring(NamedTuple):
    dice: int
    doubling: bool = False  # Whether three 1s are 1,000, and each further die doubles three alike.
    straight: int = 0
    three_pairs: int = 0

    def worth(self, dice: Faces) -> int | None:
        """None if one of the dice does not score."""
        if (sizes := groups(dice)) in (STRAIGHT, THREE_PAIRS):
            return (self.straight if sizes == STRAIGHT else self.three_pairs) or None
        gains = [self._alike(face, count) for face, count in Counter(dice).items()]
        return sum(gains) if all(gains) else None

    def ways(self, dice: Faces) -> Mapping[Faces, int]:
        """Each set that can be taken from these sorted dice, and its worth."""
        return _ways(self, dice)

    def examples(self) -> list[Faces]:
        """One of each kind of set, for a table of what scores."""
        further = [(1, 1, 1), (4, 4, 4, 4), (1, 2, 3, 4, 5, 6), (2, 2, 3, 3, 6, 6)] if self.doubling else []
        return [(1,), (5,), (4, 4, 4), *further]

    def _alike(self, face: int, count: int) -> int:
        """0 unless they all score."""
        if count >= 3 and self.doubling:
            return (1000 if face == 1 else 100 * face) << (count - 3)
        triple, singles = (100 * face, count - 3) if count >= 3 and face != 1 else (0, count)
        return triple + singles * _SINGLES.get(face, 0) if face in _SINGLES or not singles else 0


BY_THE_BOOKLET = Scoring(dice=5)


# Few sets occur, each in many throws.
_worth = lru_cache(maxsize=8192)(Scoring.worth)


@lru_cache(maxsize=8192)
def _ways(scoring: Scoring, dice: Faces) -> Mapping[Faces, int]:
    sets = dict.fromkeys(kept for size in range(1, len(dice) + 1) for kept in combinations(dice, size))
    return {kept: gain for kept in sets if (gain := _worth(scoring, kept))}
