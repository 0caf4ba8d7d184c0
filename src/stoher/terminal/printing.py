"""What the commands print."""

import re
from collections.abc import Sequence

from rich.console import Console
from rich.markdown import Markdown
from rich.table import Table

from stoher import words
from stoher.bots.coach.odds import odds
from stoher.bots.simulation import Results
from stoher.engine import Counted, Game, Text
from stoher.games import all_games
from stoher.words.rule_pages import DIE_FACES, rule_page

_PICTURE = re.compile(r"!\[(.*?)\]\(.*?\)", re.DOTALL)


def print_games(language: str) -> None:
    kinds = {"board": Text("board game"), "dice": Text("dice game"), "matchsticks": Text("puzzle")}
    _print_table(
        language,
        [Text("No."), Text("Id"), Text("Name"), Text("Kind"), Text("Players")],
        [[game.number, game.id, game.name, kinds[game.kind], game.player_span()] for game in all_games()],
    )


def print_rules(game: type[Game], language: str) -> None:
    """Dice become [3], and a picture gives way to its description."""
    page = _PICTURE.sub(r"> \1", rule_page(game, language, odds(game), with_option_names=True))
    page = page.translate({ord(mark): rf"\[{face}\]" for mark, face in DIE_FACES.items()})
    console = Console()
    title = f"# {game.number} · {words.speaker(language).say(game.name)}"
    console.print(Markdown(f"{title}\n\n{page}"), width=min(console.width, 100))


def print_results(game: type[Game], bots: Sequence[str], results: Results, language: str) -> None:
    summary = Counted(
        "{game}: {n} game, {drawn} without a winner.",
        "{game}: {n} games, {drawn} without a winner.",
        results.games,
        game=game.name,
        drawn=results.without_winner,
    )
    print(words.speaker(language).say(summary))
    _print_table(
        language,
        [Text("Seat"), Text("Level"), Text("Wins"), "%", Text("Mean score")],
        [
            [seat, bot, wins, f"{100 * wins / results.games:.1f}", f"{score:.2f}"]
            for seat, (bot, wins, score) in enumerate(
                zip(bots, results.wins, results.mean_scores, strict=True)
            )
        ],
    )


def _print_table(language: str, headings: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
    speaker = words.speaker(language)
    table = Table(*words.worded(headings, speaker), box=None, pad_edge=False)
    for row in words.worded(rows, speaker):
        table.add_row(*map(str, row))
    Console(markup=False).print(table)
