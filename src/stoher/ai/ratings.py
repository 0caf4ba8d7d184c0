"""Computer players by rating, such as "elo-1600", in a game whose levels have been rated."""

import re
from collections.abc import Iterable

from stoher.engine import Game, Text
from stoher.registry import description_of

STEP = 100

_NAME = re.compile(r"elo-([1-9][0-9]{0,3})")


def name_for(rating: int) -> str:
    return f"elo-{rating}"


def rating_of(player: object) -> int | None:
    found = _NAME.fullmatch(player) if isinstance(player, str) else None
    return int(found[1]) if found else None


def animal(rating: int) -> Text:
    """What it is called at a table."""
    return Text("Chameleon {rating}", rating=str(rating))


def offered(rules: type[Game]) -> dict[str, Text]:
    """From the rating of the weakest level to that of the strongest, each with its label."""
    rated = description_of(rules).ratings.values()
    ratings = range(min(rated), max(rated) + 1, STEP) if rated else ()
    return {name_for(rating): animal(rating) for rating in ratings}


def listed(players: Iterable[str]) -> str:
    """For a message. Of a run of ratings it gives only the first two and the last."""
    names = list(players)
    passed_over = [name for name in names if rating_of(name)][2:-1]
    return ", ".join(dict.fromkeys("…" if name in passed_over else name for name in names))
