"""What the commands print."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.markdown import Markdown
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from stoher import words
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


def rules_page(game: type[Game], language: str) -> str:
    """As Markdown. Dice become [3], and a picture gives way to its description."""
    from stoher.bots.coach.odds import odds

    page = _PICTURE.sub(r"> \1", rule_page(game, language, odds(game), "terminal"))
    page = page.translate({ord(mark): rf"\[{face}\]" for mark, face in DIE_FACES.items()})
    return f"# {game.number} · {words.speaker(language).say(game.name)}\n\n{page}"


def rules_as_text(game: type[Game], language: str) -> str:
    """With no rules, bars or stars that a screen reader would read out."""
    lines = re.sub(r"[*`\\]", "", rules_page(game, language)).splitlines()
    cells = (line.lstrip("#> ").split("|") for line in lines if not re.fullmatch(r"\|[-:| ]+", line))
    return "\n".join("; ".join(filter(None, map(str.strip, line))) for line in cells).strip()


def print_rules(game: type[Game], language: str) -> None:
    console = Console()
    console.print(Markdown(rules_page(game, language)), width=min(console.width, 100))


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[], None]]:
    """Gives what moves it on by one. It is on the standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_interactive) as progress:
        task = progress.add_task("", total=total)
        yield lambda: progress.advance(task)


def print_results(game: type[Game], bots: Sequence[str], results: Results, language: str) -> None:
    summary = Counted(
        "{game}: {n} game, {drawn} without a winner.",
        "{game}: {n} games, {drawn} without a winner.",
        results.games,
        game=game.name,
        drawn=results.without_winner,
    )
    print(words.speaker(language).say(summary))
    rows = []
    for seat, bot in enumerate(bots):
        wins, (least, most), scores = (
            results.wins[seat],
            results.win_intervals[seat],
            results.score_intervals[seat],
        )
        share, shares = f"{100 * wins / results.games:.1f}", f"{100 * least:.1f}–{100 * most:.1f}"
        margin = f"± {scores[1] - results.mean_scores[seat]:.2f}" if scores else ""
        rows.append([seat, bot, wins, share, shares, f"{results.mean_scores[seat]:.2f}", margin])
    interval = Text("95 % interval")
    _print_table(
        language,
        [Text("Seat"), Text("Level"), Text("Wins"), "%", interval, Text("Mean score"), interval],
        rows,
    )


def _print_table(language: str, headings: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
    speaker = words.speaker(language)
    table = Table(*words.worded(headings, speaker), box=None, pad_edge=False)
    for row in words.worded(rows, speaker):
        table.add_row(*map(str, row))
    Console(markup=False).print(table)
