"""Trying out a game from another package, so that a mistake in it is named at once and stops nothing else."""

import ast
import inspect
import json
import re
import sys
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from types import FunctionType
from typing import get_args

from stoher.engine import Dice, Event, Game, HeadStart, Match, Text
from stoher.engine.conditions import Condition
from stoher.engine.game import DecidedBy
from stoher.registry.description import Description

# This is played at every start of stoher, so it is kept short.
TRIAL_ACTIONS = 40
# An id becomes a part of addresses and file names, and must not be taken for a number.
_ID = re.compile(r"[a-z][a-z0-9-]{0,39}")
_ALLOWED = {"kind": ("board", "dice"), "decided_by": get_args(DecidedBy)}


def check(description: Description) -> None:
    """Raises an exception that says what is wrong."""
    if not getattr(sys.modules.get(description.module), "__file__", None):
        raise ValueError(f"A Description's first argument must be __name__, not {description.module!r}.")
    _check_facts(description.rules)
    for names in (description.rules.other_names, description.search_terms):
        if not (isinstance(names, list | tuple) and all(isinstance(name, str) for name in names)):
            raise TypeError(f"other_names and search_terms must be lists of strings, not {names!r}.")
    if type(description.age) is not int or description.age < 1:
        raise ValueError(f"Its age must be a whole number of years, not {description.age!r}.")
    _check_for_lost_scripts(description.rules)
    _play_a_little(description.rules)
    if description.rules.declared_head_start():
        _try_the_head_start(description.rules)


def _check_facts(rules: type[Game]) -> None:
    if not _ID.fullmatch(rules.id):
        raise ValueError(f"The id {rules.id!r} must begin with a letter, and have only a-z, 0-9 and -.")
    for fact, allowed in _ALLOWED.items():
        if getattr(rules, fact) not in allowed:
            raise ValueError(f"Its {fact} must be one of {allowed}, not {getattr(rules, fact)!r}.")
    if not (isinstance(rules.player_counts, Sequence) and isinstance(rules.minutes, int)):
        raise TypeError("Its player_counts must be a list or a range, and its minutes a whole number.")
    _check_text("Its name", rules.name)
    _check_text("Its aim", rules.aim)
    for name, option in rules.options().items():
        _check_text(f"The label of {name}", option.label)
        Condition.read(option.condition)
        if isinstance(option, HeadStart):
            if name != "head_start":
                raise ValueError(f"A HeadStart must be called head_start, not {name}.")
            _check_text("What a HeadStart says of a step", option.a_step)
    for preset in rules.presets:
        _check_text(f"The label of the preset {preset.name}", preset.label)
        rules.checked_options(preset.options, rules.usual_players())


def _check_for_lost_scripts(rules: type[Game]) -> None:
    """Without its `yield from`, a line such as `self.turn(seat)` does nothing, and Python does not say so."""
    for name in dir(rules):
        method = inspect.getattr_static(rules, name, None)
        if not inspect.isfunction(method) or method.__module__.startswith("stoher."):
            continue
        for line, called in _calls_on_their_own(method):
            if inspect.isgeneratorfunction(getattr(rules, called, None)):
                where = f"{Path(method.__code__.co_filename).name}:{line}"
                raise TypeError(f"Write “yield from” before self.{called}(…), or it does nothing. ({where})")


def _calls_on_their_own(method: FunctionType) -> Iterator[tuple[int, str]]:
    """The line and the name of each `self.name(…)` that is a whole statement."""
    try:
        lines, first = inspect.getsourcelines(method)
        tree = ast.parse(textwrap.dedent("".join(lines)))
    except (OSError, SyntaxError):  # It came without its source, or cannot be read apart from its class.
        return
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("self"), name))):
                yield first + node.lineno - 1, name


def _play_a_little(rules: type[Game]) -> None:
    match, random = Match(rules, rules.usual_players(), {}, dice=Dice.fair(0)), Random(0)
    for _ in range(TRIAL_ACTIONS):
        for event in match.events[-1]:
            if not isinstance(event, Event):
                raise TypeError(f"Its rules yield {event!r}. To choose or to throw, write “yield from”.")
            _check_text("An event", event)
        json.dumps([match.game.view(match.to_move), list(match.game.scores())], default=_as_words)
        if match.outcome:
            _check_text("An outcome's reason", match.outcome.why)
            return
        choice = match.open_choice()
        action = random.choice(choice.actions)
        _check_text("What describe() gives", match.game.describe(action))
        match.play(action)


def _try_the_head_start(rules: type[Game]) -> None:
    players = rules.player_counts[-1]
    match = Match(rules, players, {"head_start": [HeadStart.MOST] + [0] * (players - 1)})
    _check_text("What head_start_in_words() gives", match.game.head_start_in_words(0))


def _check_text(what: str, text: object) -> None:
    if not isinstance(text, Text):
        raise TypeError(f"{what} must be a Text, not {text!r}.")
    if not isinstance(text.key, str):
        raise TypeError(f"{what} takes its sentence as a plain string, not {text.key!r}.")
    try:
        str(text)
    except (KeyError, IndexError) as missing:
        raise ValueError(f"{text.key!r} is given no value for {missing}.") from None


def _as_words(value: object) -> str:
    if not isinstance(value, Text):
        raise TypeError(f"A view holds only JSON values and Text, not {value!r}.")
    _check_text("A view's text", value)
    return str(value)
