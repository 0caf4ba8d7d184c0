"""What the commands print."""

import re
from collections.abc import Sequence

from rich.console import Console
from rich.markdown import Markdown
from rich.table import Table

from stoher import words
from stoher.engine import Game, Text
from stoher.engine.conditions import Settings
from stoher.registry import descriptions
from stoher.words.rule_pages import DIE_FACES, options_page, rule_page

_PICTURE = re.compile(r"!\[(.*?)\]\(.*?\)", re.DOTALL)


def print_games(language: str) -> None:
    kinds = {"board": Text("board game"), "dice": Text("dice game"), "matchsticks": Text("puzzle")}
    print_table(
        language,
        [Text("No."), Text("Id"), Text("Name"), Text("Kind"), Text("Players"), Text("Age")],
        [
            [game.number, game.id, game.name, kinds[game.kind], game.player_span(), f"{description.age}+"]
            for game, description in descriptions().items()
        ],
        is_tight=True,  # To fit in 80 columns.
    )


def title(game: type[Game], language: str, settings: Settings) -> str:
    name = words.speaker(language).say(game.name_with(settings))
    return f"{game.number} · {name}" if game.number else name


def rules_page(game: type[Game], language: str, settings: Settings) -> str:
    """As Markdown. Dice become [3], and a picture gives way to its description."""
    from stoher.ai.odds import odds

    page = _PICTURE.sub(r"> \1", rule_page(game, language, odds(game), "terminal", settings))
    page = page.translate({ord(mark): rf"\[{face}\]" for mark, face in DIE_FACES.items()})
    return f"# {title(game, language, settings)}\n\n{page}"


def rules_as_text(game: type[Game], language: str, settings: Settings) -> str:
    """With no rules, bars or stars that a screen reader would read out."""
    lines = re.sub(r"[*`\\]", "", rules_page(game, language, settings)).splitlines()
    cells = (line.lstrip("#> ").split("|") for line in lines if not re.fullmatch(r"\|[-:| ]+", line))
    return "\n".join("; ".join(filter(None, map(str.strip, line))) for line in cells).strip()


def print_rules(game: type[Game], language: str, settings: Settings) -> None:
    console, page = Console(), rules_page(game, language, settings)
    if game.player_counts[-1] > 1:
        page += "\n" + options_page(game, language, settings)
    console.print(Markdown(page), width=min(console.width, 100))


def print_table(
    language: str, headings: Sequence[object], rows: Sequence[Sequence[object]], *, is_tight: bool = False
) -> None:
    speaker = words.speaker(language)
    table = Table(*words.worded(headings, speaker), box=None, pad_edge=False, collapse_padding=is_tight)
    for column in table.columns:
        column.overflow = "fold"  # Cut short, the names of two bots might look the same.
    for row in words.worded(rows, speaker):
        table.add_row(*map(str, row))
    Console(markup=False).print(table)
