"""Presets, and rule pages that tell only the rules in force."""

import json
import re
from html.parser import HTMLParser
from itertools import product

import pytest
from markdown_it import MarkdownIt

import stoher
from stoher import words
from stoher.ai.odds import odds
from stoher.engine import Flag, Match, Number, OneOf, OptionalNumber, Text
from stoher.engine.conditions import Condition, Term, spelt
from stoher.registry import all_games
from stoher.web.rule_pages import rules_html
from stoher.words import passages
from stoher.words.rule_pages import DIE_FACES, for_all_settings, rule_page

GAMES = [game for game in all_games() if game.kind != "matchsticks"]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)

PAGE = """\
1. Throw.
2. <if cube>Double
   if you like.</if>
3. Move<if board=six,czech players!=2> {pieces: piece, pieces}</if>.

<if !cube or teams>
## No cube

| <if teams>Teams</if> | yes |
| Turns | {pieces: tah, tahy, tahů} {other} |
</if>
"""


def options_of(match):
    return json.loads(match.save())["options"]


def test_a_preset_gives_options_and_those_beside_it_win():
    czech = options_of(stoher.new("ludo", preset="czech"))
    assert (czech["board"], czech["three_tries"]) == ("czech", True)
    assert options_of(stoher.new("ludo", preset="czech", three_tries=False)) == czech | {"three_tries": False}
    assert options_of(stoher.new("ludo", preset="box")) == options_of(stoher.new("ludo"))
    assert "preset" not in stoher.new("ludo", preset="czech").save()


@pytest.mark.parametrize("preset", ["czech", "", 3, ["box"]])
def test_an_unknown_preset_is_refused_with_those_that_there_are(preset):
    with pytest.raises(ValueError, match=r"Pig has no preset .* Its presets are: box\."):
        stoher.new("pig", preset=preset)


@every_game
def test_every_preset_can_be_played_by_every_number_that_it_promises(game):
    for preset in game.presets:
        for players in {*game.player_counts, *preset.for_players}:
            assert Match(game, players, preset.options_for(players)).choice


def test_passages_that_are_not_in_force_leave_no_trace():
    settings = {"cube": False, "teams": False, "board": "six", "players": 3, "pieces": 4}
    assert passages.in_force(PAGE, settings) == (
        "1. Throw.\n2. Move 4 pieces.\n\n## No cube\n\n| Turns | 4 tahy {other} |\n"
    )
    assert passages.in_force(PAGE, settings | {"cube": True, "players": 2}) == (
        "1. Throw.\n2. Double\n   if you like.\n3. Move.\n\n"
    )


def conditions_in(page):
    return [Condition.read(text) for text in re.findall(r"<if ([^>]+)>", page)]


@every_game
def test_a_rule_page_names_only_settings_and_values_that_exist(game):
    pages = [for_all_settings(game, language, odds(game), "page") for language in words.LANGUAGES]
    assert set(conditions_in(pages[0])) == set(conditions_in(pages[1]))
    options = game.options()
    for condition in [
        *conditions_in(pages[0]),
        *(Condition.read(each.condition) for each in options.values()),
    ]:
        for term in condition.terms:
            assert term.name in game.settings()
            if isinstance(option := options.get(term.name), OneOf):
                assert set(term.values) <= option.variants.keys()
    for language in words.LANGUAGES:
        assert not re.search(r"&lt;|[{}]", rules_html(game, language))
        assert not re.search(r"[<>{}]", re.sub(r"`.*?`", "", rule_page(game, language)))


def other_values(option):
    if isinstance(option, OneOf):
        return list(option.variants)[1:]
    if isinstance(option, Number | OptionalNumber):
        return [option.most - 1 if option.default == option.most else option.most]
    return [not option.default] if isinstance(option, Flag) else []


def settings_under(game, condition):
    """The usual ones, with one setting changed if the condition needs that."""
    usual = game.settings()
    return next(each for each in [usual, *one_changed(game, usual)] if Condition.read(condition).holds(each))


def one_changed(game, settings):
    for name, option in game.options().items():
        yield from (settings | {name: value} for value in other_values(option))
    yield from (settings | {"players": players} for players in game.counts_in_any_variant())


@pytest.mark.parametrize("language", words.LANGUAGES)
@every_game
def test_every_rule_that_can_be_set_changes_what_is_printed(game, language):
    for name, option in game.options().items():
        settings = settings_under(game, option.condition)
        before = rule_page(game, language, medium="paper", settings=settings)
        for value in other_values(option):
            after = rule_page(game, language, medium="paper", settings=settings | {name: value})
            assert after != before, f"{name}={spelt(value)}"


def test_a_condition_on_a_shared_option_holds_for_one_game_only():
    shared = Number(5, Text("Ante"), most=10)
    assert (shared.only_if("pot").condition, shared.condition) == ("pot", "")


def settings_for_every_passage(game, page):
    """Few, but each passage is shown under one of them, and left out under another if it ever is."""
    conditions, seen = dict.fromkeys(conditions_in(page)), set()
    for condition in conditions:
        for settings in ways_to_set(game, condition.terms):
            if (condition, condition.holds(settings)) not in seen:
                seen |= {(each, each.holds(settings)) for each in conditions}
                yield settings
        assert (condition, True) in seen, "This passage is never shown."


def ways_to_set(game, terms):
    usual = game.settings()
    values = {term.name: [usual[term.name]] for term in terms}
    for term in terms:
        values[term.name] += values_to_try(game, term)
    return (usual | dict(zip(values, chosen, strict=True)) for chosen in product(*values.values()))


def values_to_try(game, term):
    if term.name == "players":
        return game.counts_in_any_variant()
    numbers = [int(value) for value in term.values if value.isdigit() and value != "0"]
    option = game.options()[term.name]
    off = [0] if isinstance(option, Number) and option.least == 0 else []
    return [*other_values(option), *numbers, *off] or ["something written"]


class Reading(HTMLParser):
    """The blocks and the words of a page that a reader sees, as `rules-in-force.js` leaves them."""

    BLOCKS = ("h2", "p", "ul", "ol", "li", "table", "tr", "td", "strong")

    def __init__(self, html, settings):
        super().__init__()
        self.settings, self.silent, self.text = settings, [], ""
        self.feed(html)
        self.words = re.sub(f"[{''.join(DIE_FACES)}]", "", self.text).split()

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        alternatives = [[Term(*term) for term in terms] for terms in json.loads(given.get("data-if", "[[]]"))]
        self.silent.append(not Condition(alternatives).holds(self.settings))
        if tag in self.BLOCKS:
            self.handle_data(f" <{tag}> ")
        if name := given.get("data-setting"):
            value = f"{{{name}:{forms}}}" if (forms := given["data-forms"]) else f"{{{name}}}"
            self.handle_data(passages.in_force(value, self.settings))
            self.silent[-1] = True

    def handle_endtag(self, tag):
        self.silent.pop()

    def handle_data(self, data):
        self.text += "" if any(self.silent) else data


@pytest.mark.parametrize("language", words.LANGUAGES)
@every_game
def test_under_any_settings_the_page_and_the_markdown_tell_the_same_whole_rules(game, language):
    markdown, html = MarkdownIt().enable("table"), str(rules_html(game, language))
    for settings in settings_for_every_passage(game, for_all_settings(game, language, odds(game), "page")):
        page = rule_page(game, language, odds(game), settings=settings)
        assert Reading(html, settings).words == Reading(markdown.render(page), settings).words
        _, *sections = re.split(r"(?m)^## .*", page)
        assert len(sections) >= 5
        assert all(map(str.strip, sections)), settings
        assert "![" in sections[2] or set(sections[2]) & set(DIE_FACES), settings
        assert not re.search(r"\bNone\b|\w [.,]|\w  \w", page), settings
