"""Reading what a command line says."""

from collections.abc import Sequence

from stoher.engine import Game, Refusal, Text, quoted


def listed(typed: str | None) -> list[str] | None:
    return None if typed is None else [item.strip() for item in typed.split(",")]


def typed_options(game: type[Game], typed: Sequence[str]) -> dict[str, object]:
    declared = game.options()
    options = {}
    for setting in typed:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise Refusal(Text("Write an option as NAME=VALUE, not {value}.", value=quoted(setting)))
        options[name] = declared[name].read(value) if name in declared else value
    return options
