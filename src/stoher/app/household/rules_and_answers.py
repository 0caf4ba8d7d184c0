"""Two small things that a household keeps of a game: its rules, and the answers found to a puzzle."""

from collections.abc import Mapping
from typing import Any

from stoher.app.household import kinds
from stoher.app.household.facts import Fact, digest, edited
from stoher.app.household.home import Home
from stoher.engine.options import Written
from stoher.registry import description_of, find_game


def rules_fact(game_id: str, options: Mapping[str, Any], version: int) -> Fact:
    """Who starts, a position to start from, and a daily game's date are for one game only."""
    rules = find_game(game_id)
    lasting = {
        name: options[name]
        for name, option in ({} if description_of(rules).is_daily else rules.options()).items()
        if name in options and option.control != "starter" and not isinstance(option, Written)
    }
    return Fact(f"rules:{game_id}", version, kinds.Rules(game=game_id, options=lasting))


async def keep_rules(home: Home, game_id: str, options: Mapping[str, Any]) -> None:
    """The options that a game was set up with become the family's own."""
    rules = rules_fact(game_id, options, home.now)
    earlier = await home.get(rules.key)
    if rules.value["options"] and not (earlier and earlier.value == rules.value):
        await home.put([edited(rules.key, rules.value, home.now, filter(None, [earlier]))])


def answer_fact(game_id: str, answer: str) -> Fact:
    return Fact(f"answer:{game_id}:{digest(answer)[:16]}", 0, kinds.Answer(game=game_id, answer=answer))
