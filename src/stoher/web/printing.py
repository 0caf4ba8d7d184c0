"""The pages for the printer: whatever an old box may have lost."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from stoher import words
from stoher.engine import Game, Match, Text
from stoher.parts.paper import TOTAL, Row
from stoher.registry import all_games, descriptions
from stoher.registry.plugins import left_out_if_broken
from stoher.web.faces import face_of
from stoher.web.pages import TRAYS
from stoher.web.rule_pages import minutes_html, name_html, rules_html, shown_if
from stoher.web.templating import render_own, render_page
from stoher.words.presets import usual_settings


def choice(language: str) -> str:
    described = descriptions().items()
    return render_page(
        "templates/print/choice.html",
        language,
        with_rules=_in_the_booklet(),
        with_sheets=[game for game, has in described if has.printed_sheet],
        with_boards=[game for game, has in described if has.printed_boards],
        with_cards=[game for game, has in described if has.printed_cards],
    )


def booklet(language: str) -> str:
    rules = {game: rules_html(game, language, "paper") for game in _in_the_booklet()}
    return render_page(
        "templates/print/rules.html",
        language,
        trays=TRAYS,
        rules_of=rules,
        usual_settings=usual_settings,
        name_html=name_html,
        minutes_html=minutes_html,
    )


def score_sheets(language: str) -> str:
    return render_page(
        "templates/print/sheets.html",
        language,
        sheets=list(_sheets()),
        usual_settings=usual_settings,
        shown_if=shown_if,
    )


def boards(language: str) -> str:
    """The page draws each board with that game's own face, from the position at its start."""
    leaves = []
    for game, description in descriptions().items():
        for board in description.printed_boards:
            with left_out_if_broken(f"a printed board of {game.id}"):
                match = Match(game, game.counts_with(board.options)[-1], board.options)
                leaves.append((game, board, words.snapshot(match, None, words.speaker(language))))
    faces = {game: face_of(game) for game, _, _ in leaves}
    return render_page("templates/print/boards.html", language, list(faces), leaves=leaves, faces=faces)


def puzzle_cards(language: str) -> str:
    """Puzzles that share a template share their leaves. It takes some seconds to solve them all."""
    sharing = defaultdict(list)
    for game, description in descriptions().items():
        if description.printed_cards:
            sharing[description.folder, description.printed_cards].append(game)
    leaves = [render_own(games[0], file, language, games=games) for (_, file), games in sharing.items()]
    return render_page("templates/print/cards.html", language, leaves=leaves)


def _in_the_booklet() -> list[type[Game]]:
    return [game for game in all_games() if game.kind != "matchsticks"]


def _sheets() -> Iterator[tuple[type[Game] | None, Text, Sequence[Row]]]:
    for game, description in descriptions().items():
        if rows := description.load(description.printed_sheet):
            with left_out_if_broken(f"the score sheet of {game.id}"):
                yield game, game.name, rows()
    yield None, Text("Nine innings"), [*map(Row, range(1, 10)), TOTAL]
    yield None, Text("Any other game"), [*map(Row, range(1, 13)), TOTAL]
