"""A household's rules for each game: those that it last played by, and those that it has given a name."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from stoher.app import limits
from stoher.app.errors import NotFound
from stoher.app.household import data, kinds
from stoher.app.household.facts import Fact, digest, edited
from stoher.app.household.home import Home
from stoher.app.names import normalized
from stoher.engine import Game, Match, Refusal, Text, quoted
from stoher.engine.names import checked_names
from stoher.registry import description_of, find_game
from stoher.words import LANGUAGES, speaker
from stoher.words.presets import usual_preset


def rules_fact(game_id: str, options: Mapping[str, Any], version: int) -> Fact:
    lasting = _lasting(find_game(game_id), options)
    return Fact(f"rules:{game_id}", version, kinds.Rules(game=game_id, options=lasting))


async def keep_rules(home: Home, match: Match, given: Mapping[str, Any]) -> None:
    """If a game was set up with any rules, those that it has become the family's own."""
    if _lasting(match.rules, given):
        earlier = await home.get(f"rules:{match.rules.id}")
        rules = rules_fact(match.rules.id, _as_wanted(match, earlier.value["options"] if earlier else {}), 0)
        if not (earlier and earlier.value == rules.value):
            await home.put([edited(rules.key, rules.value, home.now, filter(None, [earlier]))])


async def familys_options(home: Home, rules: type[Game], players: int) -> dict[str, object]:
    """For a game that begins with no set-up: the last rules if they suit so many, or else the usual ones."""
    needed = rules.needed_for_players().get(players, {})
    if last := await home.get(f"rules:{rules.id}"):
        with suppress(Refusal):
            return _lasting(rules, Match(rules, players, last.value["options"] | needed).options)
    return rules.with_preset(usual_preset(rules, home.language), players, needed)


async def save(home: Home, rules: type[Game], name: str, players: int, options: Mapping[str, Any]) -> None:
    """They replace any earlier rules of that name."""
    (checked,) = checked_names([name], 1)
    if not checked:
        raise Refusal(Text("Give the rules a name."))
    labels = [
        speaker(each).say(preset.label) for each in LANGUAGES for preset in rules.all_presets().values()
    ]
    if normalized(checked) in map(normalized, [*rules.all_presets(), *labels]):
        raise Refusal(Text("{name} is the name of a preset. Choose another.", name=quoted(checked)))
    others = [each for each in (await named(home))[rules.id] if not _is_called(each, checked)]
    if len(others) >= limits.NAMED_RULES:
        raise Refusal(Text("A game can have {most} sets of saved rules. Remove one first.", most=len(others)))
    await _put(home, rules, checked, _as_wanted(Match(rules, players, options), {}))


async def remove(home: Home, rules: type[Game], name: str) -> None:
    if not (found := await called(home, rules, name)):
        raise NotFound(Text("No rules are saved as {name}.", name=quoted(name)))
    await _put(home, rules, found["name"], None)


async def called(home: Home, rules: type[Game], name: str) -> data.NamedRules | None:
    return next((each for each in (await named(home))[rules.id] if _is_called(each, name)), None)


async def named(home: Home) -> defaultdict[str, list[data.NamedRules]]:
    """By game, in the order of their names."""
    found = defaultdict(list)
    for fact in sorted(await home.listed("named-rules"), key=lambda fact: normalized(fact.value["name"])):
        found[fact.value["game"]].append(
            data.NamedRules(name=fact.value["name"], options=fact.value["options"])
        )
    return found


async def _put(home: Home, rules: type[Game], name: str, options: dict[str, Any] | None) -> None:
    key = f"named-rules:{rules.id}:{digest(normalized(name))[:16]}"
    value = kinds.NamedRules(game=rules.id, name=name, options=options)
    await home.put([edited(key, value, home.now, (await home.get_many([key])).values())])


def _as_wanted(match: Match, earlier: Mapping[str, Any]) -> dict[str, Any]:
    """Its rules, without what its number of players forced on them, such as a larger board."""
    rules, played = match.rules, _lasting(match.rules, match.options)
    needed = rules.needed_for_players().get(match.players, {})
    presets = [_lasting(rules, rules.settings(preset.options)) for preset in rules.all_presets().values()]
    if same := [options for options in presets if {**options, **needed} == played]:
        return same[0]
    # The preset that makes room for so many says what it stands in for.
    roomy = {
        name: value for each in rules.presets if each.for_players for name, value in each.options.items()
    }
    usual = rules.settings({**roomy, **earlier})
    return played | {name: usual[name] for name in needed}


def _is_called(rules: data.NamedRules, name: str) -> bool:
    return normalized(rules["name"]) == normalized(name)


def _lasting(rules: type[Game], options: Mapping[str, Any]) -> dict[str, Any]:
    """A daily game's one option is its date."""
    declared = {} if description_of(rules).is_daily else rules.options()
    return {name: options[name] for name, option in declared.items() if name in options and option.is_a_rule}
