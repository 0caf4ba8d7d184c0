"""`--preset`, and the rules that the family has saved under a name."""

import asyncio
from collections.abc import Mapping, Sequence
from pathlib import Path

from stoher import words
from stoher.app import Application, Caller
from stoher.app.clock import SystemClock
from stoher.app.household.facts import HOME
from stoher.app.household.service import Household
from stoher.app.inline_runner import InlineRunner
from stoher.app.names import normalized
from stoher.engine import Game, Text, quoted
from stoher.terminal.arguments import typed_options
from stoher.terminal.store import FolderStore

_AT_HOME = Caller("en", household=HOME)


def chosen_options(
    game: type[Game], players: int, preset: str | None, typed: Sequence[str], folder: Path | None = None
) -> dict[str, object]:
    options = typed_options(game, typed)
    if preset is None or preset in game.all_presets():
        return game.with_preset(preset, players, options)
    saved = asyncio.run(_household(folder).get_overview(_AT_HOME))["named_rules"].get(game.id, [])
    for rules in saved:
        if normalized(rules["name"]) == normalized(preset):
            return {**rules["options"], **game.needed_for_players().get(players, {}), **options}
    raise game.no_such_preset(preset, [rules["name"] for rules in saved])


def save(
    game: type[Game],
    name: str,
    players: int,
    options: Mapping[str, object],
    folder: Path | None,
    language: str,
) -> None:
    asyncio.run(_household(folder).save_rules(_AT_HOME, game.id, name, players, options))
    print(words.speaker(language).say(Text("These rules are saved as {name}.", name=quoted(name))))


def remove(game: type[Game], name: str, folder: Path | None, language: str) -> None:
    asyncio.run(_household(folder).remove_rules(_AT_HOME, game.id, name))
    print(words.speaker(language).say(Text("The rules {name} are removed.", name=quoted(name))))


def _household(folder: Path | None) -> Household:
    return Application(FolderStore(folder, needs_the_household=True), InlineRunner(), SystemClock()).household
