"""Bots from outside. A bot is a function from a `stoher.Match` to an action.

The entry point `stoher.bots` installs one under a name. `module:function` names any other.
"""

import pkgutil
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeAlias

from stoher.ai import checked_opponent, ratings
from stoher.ai.advice import LEVELS
from stoher.engine import Game, Refusal, Text, quoted
from stoher.registry import plugins

Bot: TypeAlias = Callable[[Any], object]

GROUP = "stoher.bots"
RANDOM = "random"
_RESERVED = {*LEVELS, RANDOM, "human", "open"}
_NAME = re.compile(r"\w[\w-]{0,39}")
_IMPORT_PATH = re.compile(r"[\w.]+(?<!\.py):[\w.]+")


def installed(rules: type[Game]) -> dict[str, Bot]:
    """Those that play this game. A bot plays all games, unless its attribute `games` lists some ids."""
    return {name: bot for name, bot in _installed().items() if rules.id in getattr(bot, "games", [rules.id])}


def find(wanted: object, rules: type[Game]) -> Bot:
    """The bot that a program gives instead of a level: a function, its import path or an installed name."""
    if callable(wanted):
        return wanted
    if is_import_path(wanted):
        return imported(wanted)
    return installed(rules)[checked_opponent(wanted, [*LEVELS, *ratings.offered(rules), *installed(rules)])]


def install(names: Iterable[str]) -> None:
    """Let those that are named as `module:function` take a seat, for as long as this process runs."""
    _installed().update({name: imported(name) for name in names if is_import_path(name)})


def is_import_path(name: object) -> bool:
    """A dot counts too, so that whoever writes `module.function` is told the right way."""
    return isinstance(name, str) and (":" in name or "." in name)


@cache
def imported(path: str) -> Bot:
    """This runs the module's code, so never give it a name that came in a request."""
    try:
        bot: Bot | None = pkgutil.resolve_name(path) if _IMPORT_PATH.fullmatch(path) else None
    except (Exception, SystemExit) as error:
        cause = plugins.fault(error)
        raise Refusal(
            Text("The bot {name} cannot be loaded. {cause}", name=quoted(path), cause=cause)
        ) from error
    if not callable(bot):
        raise Refusal(Text("{name} must name a function, as module:function.", name=quoted(path)))
    return bot


@cache
def _installed() -> dict[str, Bot]:
    bots: dict[str, Bot] = {}
    for entry in plugins.entries(GROUP):
        with plugins.left_out_if_broken(f"the bot {entry.name} ({entry.value})"):
            if entry.name in {*_RESERVED, *bots} or not _NAME.fullmatch(entry.name):
                raise ValueError("Its name must be one word, and must not be taken.")
            if not callable(bot := entry.load()):
                raise TypeError("A bot must be a function.")
            if not isinstance(getattr(bot, "games", []), list | tuple | set):
                raise TypeError("Its attribute games must be a list of ids.")
            bots[entry.name] = bot
    return bots
