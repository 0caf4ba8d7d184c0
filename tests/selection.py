"""Running a part of the suite: `--game NAME` for one game's tests, and `--quick` for the quick ones."""

import inspect
import re

import pytest

from stoher.engine import Refusal
from stoher.words.names import game_called


def pytest_addoption(parser):
    parser.addoption("--game", help="Run only this game's tests. Give its id, its number or its name.")
    parser.addoption("--quick", action="store_true", help="Leave out the browser and the slow tests.")


def pytest_ignore_collect(collection_path, config):
    return True if config.option.quick and collection_path.name in ("browser", "site") else None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        _keep(config, items, lambda item: not item.get_closest_marker("slow"))
    if config.option.game:
        try:
            game = game_called(config.option.game)
        except Refusal as refusal:
            raise pytest.UsageError(str(refusal)) from None
        _keep(config, items, lambda item: _is_about(game, item))


def _keep(config, items, is_wanted):
    wanted = list(filter(is_wanted, items))
    config.hook.pytest_deselected(items=list(set(items) - set(wanted)))
    items[:] = wanted


def _is_about(game, item):
    """The game is a parameter, or the file is named after it, or a test of rules or players starts it."""
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if any(isinstance(name := getattr(value, "id", value), str) and name == game.id for value in parameters):
        return True
    if item.path.parent.name not in ("games", "ai"):
        return False
    folder = game.__module__.split(".")[-2] if game.kind != "matchsticks" else "matchstick"
    is_its_file = re.fullmatch(rf"test_{folder}(s|_\w+)?", item.path.stem)
    return bool(is_its_file) or f'"{game.id}"' in inspect.getsource(item.function)
