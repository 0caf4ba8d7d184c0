"""Every page and picture, made ahead of time. `routes.js` in `stoher/browser/scripts` finds them by name."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from stoher import words
from stoher.registry import all_games, daily_games, description_of
from stoher.web import home_screen, labs, pages, printing, site_pages
from stoher.web.pictures import pictures
from tools.site import credits
from tools.site.packs import Files

# By path: the page's name, and what makes it from a language. The games' own pages come beside these.
_PAGES: dict[str, tuple[str, Callable[[str], str]]] = {
    "/": ("box", pages.box),
    "/family": ("family", pages.family),
    "/shelf": ("shelf", pages.shelf),
    "/history": ("history", pages.history),
    "/evening": ("evening", pages.evening),
    "/daily": ("daily", pages.daily),
    "/pad": ("pad", pages.pad),
    "/lab": ("lab", labs.page),
    "/print/lab": ("print-lab", labs.worksheet),
    "/print": ("print", printing.choice),
    "/print/rules": ("print-rules", printing.booklet),
    "/print/sheets": ("print-sheets", printing.score_sheets),
    "/print/boards": ("print-boards", printing.boards),
    "/print/puzzles": ("print-puzzles", printing.puzzle_cards),
}
_ANALYSED = [game for game in all_games() if description_of(game).analyst]
_PAGES |= {
    f"/analysis/{each.id}": (f"analysis-{each.id}", partial(pages.analysis, game=each)) for each in _ANALYSED
}
NAMES = {path: name for path, (name, _) in _PAGES.items()} | {"/about": "about"}


def html_files(repository: str | None) -> Files:
    return {
        f"{language}/{name}.html": make(language).encode()
        for language in words.LANGUAGES
        for name, make in _makers(repository)
    }


def picture_files() -> Files:
    return {path: draw().encode() for path, draw in pictures().items()}


def lab_files() -> Files:
    """The odds labs are worked out here, so that no phone needs their Python."""
    files = {}
    for game, language in product(labs.games(), words.LANGUAGES):
        if not (figures := labs.figures(language, game)):
            raise RuntimeError(f"The odds lab of {game.id} is broken.")
        files[f"labs/{game.id}.{language}.js"] = figures.encode()
    return files


def manifests() -> Files:
    return {
        f"manifest-{language}.json": json.dumps(home_screen.manifest(language)).encode()
        for language in words.LANGUAGES
    }


def _makers(repository: str | None) -> Iterator[tuple[str, Callable[[str], str]]]:
    yield from _PAGES.values()
    yield (
        "about",
        partial(
            site_pages.about,
            credits=credits.all_parts(),
            source_file=credits.SOURCE_FILE,
            repository=repository,
        ),
    )
    yield "no-page", site_pages.no_page
    yield "no-table", site_pages.no_table
    for game in all_games():
        yield f"game-{game.id}", partial(pages.set_up, game=game)
    for game in (*all_games(), *daily_games()):
        yield f"table-{game.id}", partial(pages.table, game=game)
