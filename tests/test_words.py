"""Both languages are complete, and agree on what they fill in."""

import inspect
import re

import pytest

from stoher import words
from stoher.parts.amounts import points
from stoher.registry import all_games, description_of, folders
from stoher.web.assets import game_files
from stoher.web.rule_pages import rules_html
from stoher.words.catalogues import FOLDER, catalogues, script_words
from stoher.words.rule_pages import DIE_FACES, options_page, rule_page
from tools.words import updated_catalogues

ONE_TO_A_FOLDER = [description.rules for description in folders().values()]
SECTIONS = {
    "en": ["Aim", "Set-up", "A turn", "The end", "Fine points"],
    "cs": ["Cíl hry", "Příprava", "Tah", "Konec hry", "Podrobnosti"],
}


def placeholders(text):
    return set(re.findall(r"\{\w+\}|%\(\w+\)s", text))


def test_the_catalogues_match_the_source():
    on_disk = {path: path.read_text(encoding="utf-8") for path in FOLDER.parent.rglob("cs.po")}
    assert on_disk == updated_catalogues(), "Run: python -m tools.words"


def test_every_message_is_translated_with_the_same_placeholders():
    for catalogue in catalogues("cs").values():
        for message in filter(lambda message: message.id, catalogue):
            english, czech = (
                (message.id[1], message.string) if message.pluralizable else (message.id, [message.string])
            )
            assert len(czech) == (3 if message.pluralizable else 1)
            assert all(form and placeholders(form) == placeholders(english) for form in czech), english


def test_czech_has_three_plural_forms():
    said = [words.speaker("cs").say(points(n)) for n in (0, 1, 2, 4, 5, 22)]
    assert said == ["0 bodů", "1 bod", "2 body", "4 body", "5 bodů", "22 bodů"]


@pytest.mark.parametrize("language", words.LANGUAGES)
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_rule_page_has_every_part_and_a_drawn_example(game, language):
    page = rule_page(game, language, medium="terminal")
    sections = dict(re.findall(r"^## (.+)\n((?:(?!## ).*\n)+)", page, re.MULTILINE))
    assert list(sections)[:5] == SECTIONS[language]
    turn = sections[SECTIONS[language][2]]
    assert "![" in turn or set(turn) & set(DIE_FACES)
    assert all(
        (description_of(game).folder / name).exists() for name in re.findall(r"(?s)!\[.*?\]\((.*?)\)", page)
    )
    assert all(f"`{name}`" in options_page(game, language) for name in game.options().keys() - {"first"})
    assert not set(rules_html(game, language)) & {*DIE_FACES, "*", "|"}


def test_the_terminal_is_told_nothing_that_only_the_page_can_do():
    gestures = re.compile(r"\b(tap|drag|press|Confirm)\b|klepn|přetáhn|stiskn", re.IGNORECASE)
    for game in ONE_TO_A_FOLDER:
        for language in words.LANGUAGES:
            assert not gestures.findall(rule_page(game, language, medium="terminal")), game.id
            assert "</" not in rule_page(game, language)
        if game.kind != "matchsticks":  # A puzzle's first tip is shown by the page alone.
            assert not gestures.findall(inspect.getsource(inspect.getmodule(game))), game.id


def test_paper_is_told_nothing_about_the_screen():
    screen_words = re.compile(
        r"\b(tap|drag|press|Confirm|Undo|Hint|switch|switched|FEN|PDN|python|keyboard|tray|light up)\b"
        r"|is off|beside a player|klepn|přetáhn|stisk|tlačít|vyp[ní]|klávesn|program|rozsvít|u hráče",
        re.IGNORECASE,
    )
    for game in all_games():
        for language in words.LANGUAGES:
            page = rule_page(game, language, medium="paper")
            assert not screen_words.findall(page), game.id
            assert not re.search(r"</?\w+>", page)


def test_no_czech_line_can_end_with_a_word_of_one_letter():
    for game in ONE_TO_A_FOLDER:
        prose = re.sub(r"<.*?>", "", rules_html(game, "cs"), flags=re.DOTALL)
        assert not re.findall(r"\w*\s[aikosuvz][ \n]\w+", prose), game.id


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_table_is_given_every_word_that_its_face_uses(game):
    script = "".join(file.read_text(encoding="utf-8") for _, file in game_files(description_of(game), ".js"))
    assert set(re.findall(r'\b(?:t|counted)\(\s*"(.*?)"', script)) <= script_words("cs", game).keys()
