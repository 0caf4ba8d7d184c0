"""The pages for the screen."""

from functools import partial
from typing import Any

from stoher import ai
from stoher.ai import ratings
from stoher.analysis import analyst_of
from stoher.app import limits
from stoher.app.household import file as household_file
from stoher.app.household.pads import sheet_of
from stoher.engine import Game, Text
from stoher.engine.conditions import Condition
from stoher.formats import limits as file_limits
from stoher.opponents import opponents
from stoher.parts.notated_game import NotatedGame
from stoher.parts.score_sheet import ScoreSheetGame
from stoher.registry import all_games, daily_games, description_of
from stoher.web.assets import path_of
from stoher.web.faces import face_of
from stoher.web.pictures import card_picture
from stoher.web.rule_pages import aim_html, minutes_html, name_html, rules_html, shown_if
from stoher.web.static_site import static_site
from stoher.web.templating import own_template, render_page
from stoher.words import speaker, worded
from stoher.words.presets import usual_minutes, usual_options, usual_preset, usual_settings
from stoher.words.search_terms import KIND_TERMS, search_terms
from stoher.words.tips import worded_tips

TRAYS = {"board": Text("Board games"), "dice": Text("Dice games"), "matchsticks": Text("Matchstick puzzles")}
_HOUSEHOLD_FILE = {"most_bytes": limits.HOUSEHOLD_FILE_BYTES, "too_large": household_file.TOO_LARGE}
# These pages must be light, or are very many, so each gets the words of its own scripts alone.
BOX_SCRIPTS = ("static/box", "static/daily/cards.js", "static/files/", "static/lib/")
SET_UP_SCRIPTS = (
    "static/game",
    "static/kit/animals.js",
    "static/kit/badge.js",
    "static/kit/head-start.js",
    "static/kit/people.js",
    "static/lib/",
    "static/speech/",
)
ANALYSIS_SCRIPTS = (
    *("games/", "static/analysis/", "static/files/", "static/lib/"),
    *("static/kit/dice.js", "static/kit/piece-board.js"),
)
TABLE_STYLES = [
    *("table", "players", "opening", "panel", "chart", "ending"),
    *("review", "dialogs", "files", "seating", "kit", "rules", "child"),
]


def box(language: str) -> str:
    return render_page(
        "templates/box.html",
        language,
        games=all_games(),
        scripts=BOX_SCRIPTS,
        daily_games=daily_games(),
        first_games=[game.id for game in all_games() if description_of(game).is_good_to_begin_with],
        for_children=[game for game in all_games() if description_of(game).is_for_children],
        trays=TRAYS,
        card_picture=card_picture,
        usual_minutes=usual_minutes,
        file_limits=file_limits,
        household_file=_HOUSEHOLD_FILE,
        search_terms=search_terms,
        kind_terms=KIND_TERMS,
    )


def set_up(language: str, game: type[Game]) -> str:
    """A game's own page, with its rules. It may take a while, to import the game's player."""
    on_paper = rules_html(game, language, "paper")
    return render_page(
        "templates/game.html",
        language,
        scripts=SET_UP_SCRIPTS,
        age=description_of(game).age,
        usual_clocks=description_of(game).usual_clocks,
        rules_on_paper=on_paper,
        shown_if=partial(shown_if, settings=usual_settings(game, language)),
        presets=_presets(game, language),
        **_about(game, language),
    )


def table(language: str, game: type[Game]) -> str:
    """It may take a while, as `set_up` may."""
    own_page = description_of(game).table_page
    return render_page(
        own_template(game, own_page) if own_page else "templates/table.html",
        language,
        faces_of=[game],
        styles=TABLE_STYLES,
        formats=description_of(game).formats,
        is_daily=description_of(game).is_daily,
        is_notated=issubclass(game, NotatedGame),
        has_sheet=issubclass(game, ScoreSheetGame),
        face=face_of(game),
        tips=worded_tips(game, language),
        **_about(game, language),
    )


def analysis(language: str, game: type[Game]) -> str:
    """The analysis board, of a game that has one."""
    description, editor = description_of(game), analyst_of(game).editor
    return render_page(
        "templates/analysis.html",
        language,
        faces_of=[game],
        scripts=ANALYSIS_SCRIPTS,
        game=game,
        face=face_of(game),
        script=path_of(description, description.analysis_script or ""),
        formats=description.formats,
        fields=editor.fields(),
        outside_engine=(site := static_site.get()) and site.engines.get(game.id),
        file_limits=file_limits,
        household_file=_HOUSEHOLD_FILE,
        # As `analysis/work.js` reads them.
        facts={
            "game": game.id,
            "usual": usual_options(game, language),
            "pieces": worded(list(editor.pieces.items()), speaker(language)),
            "most_on_a_place": editor.most_on_a_place,
        },
    )


def daily(language: str) -> str:
    return render_page("templates/daily.html", language, daily_games=daily_games(), card_picture=card_picture)


def pad(language: str) -> str:
    scored = [game for game in all_games() if game.kind != "matchsticks"]
    with_sheets = [game for game in scored if sheet_of(game.id)]
    others = [game for game in scored if game not in with_sheets]
    groups = [(Text("With a sheet of its own"), with_sheets), (Text("With a running total"), others)]
    return render_page("templates/pad.html", language, groups=groups)


def join(language: str) -> str:
    return render_page("templates/join.html", language)


def family(language: str) -> str:
    games = list(map(_listed, all_games()))
    return render_page("templates/family.html", language, games=games, household_file=_HOUSEHOLD_FILE)


def shelf(language: str) -> str:
    """One person's games and records."""
    return render_page(
        "templates/shelf.html",
        language,
        games=all_games(),
        listed=list(map(_listed, all_games())),
        trays=TRAYS,
        card_picture=card_picture,
    )


def history(language: str) -> str:
    games = all_games()
    # The score of most board games, such as the pieces that are left, is no part of the result.
    measures = {
        game.id: game.score_label for game in games if game.kind == "board" and 1 in game.player_counts
    }
    return render_page(
        "templates/history.html",
        language,
        games=games,
        daily_games=daily_games(),
        trays=TRAYS,
        measures=measures,
    )


def evening(language: str) -> str:
    games = [_listed(game) | _titled(game, language) for game in all_games() if game.player_counts[-1] > 1]
    return render_page("templates/evening.html", language, games=games, levels=ai.LABELS)


def error(language: str, reason: Text) -> str:
    return render_page("templates/error.html", language, reason=reason)


def _about(game: type[Game], language: str) -> dict[str, Any]:
    site = static_site.get()
    offered = ai.LABELS | ratings.offered(game) if site else opponents(game)
    return {
        "game": game,
        "has_analysis": bool(description_of(game).analyst),
        "has_lab": bool(description_of(game).lab),
        "game_name": name_html(game, language),
        "minutes": minutes_html(game, language),
        "aim": aim_html(game, language),
        "rules": rules_html(game, language),
        # With no choices to make, all play alike, and the level's word would promise a difference.
        "opponents": offered if game.has_choices else ai.ANIMALS,
        "ratings": description_of(game).ratings,
        "note": site.notes[language].get(game.id) if site else ai.note(game),
    }


def _presets(game: type[Game], language: str) -> dict[str, Any]:
    """As `game/rule-sets.js` reads them."""
    presets = game.all_presets().items()
    return {
        "presets": [
            {"id": name, "name": speaker(language).say(each.label), "options": each.options}
            for name, each in presets
        ],
        "usual": usual_preset(game, language),
        "defaults": {name: option.default for name, option in game.options().items() if option.is_a_rule},
        "forPlayers": game.needed_for_players(),
    }


def _listed(game: type[Game]) -> dict[str, Any]:
    """As `lib/catalogue.js` reads it."""
    facts = ("id", "number", "name", "aim", "kind", "minutes", "decided_by", "has_dice", "has_stakes")
    more = {"players": game.counts_in_any_preset(), "is_for_children": description_of(game).is_for_children}
    return {fact: getattr(game, fact) for fact in facts} | more


def _titled(game: type[Game], language: str) -> dict[str, Any]:
    """The other names and lengths that it has under some rules."""
    variants = [
        {
            "when": Condition.read(each.title.condition).alternatives,
            "name": each.title,
            "minutes": each.minutes or game.minutes,
        }
        for each in game.presets
        if each.title
    ]
    return {"variants": variants, "usual": usual_settings(game, language)} if variants else {}
