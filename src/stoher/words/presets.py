"""The rules that a page starts with, until a family has its own. The library and the commands have none."""

from stoher.engine import Game
from stoher.engine.conditions import Settings
from stoher.engine.presets import BOX, CZECH

_OF_A_LANGUAGE = {"cs": CZECH}


def usual_preset(game: type[Game], language: str) -> str:
    name = _OF_A_LANGUAGE.get(language, BOX)
    return name if name in game.all_presets() else BOX


def usual_options(game: type[Game], language: str) -> dict[str, object]:
    return game.with_preset(usual_preset(game, language), game.usual_players(), {})


def usual_settings(game: type[Game], language: str) -> Settings:
    return game.settings(usual_options(game, language))


def usual_minutes(game: type[Game], language: str) -> int:
    return game.all_presets()[usual_preset(game, language)].minutes or game.minutes
