"""Rule pages as HTML. They hold the rules for all settings, and hide what is not in force."""

import json
import posixpath
import re
from collections.abc import Callable
from functools import cache
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from stoher.ai.odds import odds
from stoher.engine import Game, Preset, Text
from stoher.engine.conditions import Condition, Settings
from stoher.registry import description_of
from stoher.web.assets import asset_root, path_of
from stoher.web.templating import render
from stoher.words import passages, speaker
from stoher.words.presets import usual_settings
from stoher.words.rule_pages import DIE_FACES, Medium, aims, for_all_settings

_DICE = re.compile(f"[{''.join(DIE_FACES)}]+")
# Czech typography never ends a line with a word of one letter.
_CZECH_LONE_LETTER = re.compile(r"(?<![^\s(*>])([aikosuvz])\s+", re.IGNORECASE)
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")

# A passage's tags come through Markdown as text. Each of these turns one kind of passage into an element.
_IF, _END = r"&lt;if (?P<condition>[^&]+)&gt;", "&lt;/if&gt;"
_TEXT = rf"(?P<text>(?:(?!{_END}).)*)"
_ELEMENTS = {
    rf"<p>{_IF}</p>(?P<text>.*?)<p>{_END}</p>": "<div {when}>{text}</div>",
    rf"<tr>\n(?P<cell><td[^>]*>){_IF}{_TEXT}{_END}</td>": "<tr {when}>\n{cell}{text}</td>",
    rf"<(?P<tag>p|li|h2)>{_IF}{_TEXT}{_END}</(?P=tag)>": "<{tag} {when}>{text}</{tag}>",
    rf"{_IF}{_TEXT}{_END}": "<span {when}>{text}</span>",
}


def rules_html(game: type[Game], language: str, medium: Medium = "page") -> Markup:
    folder_url = f"{asset_root()}/{path_of(description_of(game), '')}"
    html = _as_html(for_all_settings(game, language, odds(game), medium), language, folder_url)
    return _with_passages(html, usual_settings(game, language))


def aim_html(game: type[Game], language: str) -> Markup:
    return _with_passages(str(escape(aims(game, language))), usual_settings(game, language))


def name_html(game: type[Game], language: str) -> Markup:
    return _by_title(game, language, game.name, lambda preset: preset.title)


def minutes_html(game: type[Game], language: str) -> Markup:
    def lasting(minutes: int | None) -> Text:
        return Text("{minutes} min", minutes=minutes or game.minutes)

    return _by_title(game, language, lasting(None), lambda preset: lasting(preset.minutes))


def _by_title(game: type[Game], language: str, usual: Text, told: Callable[[Preset], Text | None]) -> Markup:
    """Something that differs where a preset makes it all but another game."""
    others = {preset.title.condition: told(preset) or usual for preset in game.presets if preset.title}
    said = {condition: speaker(language).say(text) for condition, text in others.items()}
    html = escape(passages.one_of(speaker(language).say(usual), said))
    return _with_passages(str(html), usual_settings(game, language))


def shown_if(condition: str, settings: Settings) -> Markup:
    """The attributes of an element that is shown only under this condition."""
    read = Condition.read(condition)
    hidden = "" if read.holds(settings) else " hidden"
    return Markup('data-if="{}"{}').format(json.dumps(read.alternatives, separators=(",", ":")), hidden)


@cache
def _as_html(page: str, language: str, folder_url: str) -> str:
    if language == "cs":
        page = _CZECH_LONE_LETTER.sub("\\1\N{NO-BREAK SPACE}", page)
    blocks = _markdown.parse(passages.BLOCKS.sub(r"\n<if \1>\n\n\2\n</if>\n\n", page))
    for token in (token for block in blocks for token in block.children or ()):
        if token.type == "image" and not urlsplit(source := str(token.attrs["src"])).scheme:
            token.attrs["src"] = posixpath.join(folder_url, source)
    return _DICE.sub(_drawn_dice, _markdown.renderer.render(blocks, _markdown.options, {}))


def _with_passages(html: str, settings: Settings) -> Markup:
    def element(passage: re.Match[str]) -> str:
        when = shown_if(passage["condition"], settings)
        return _ELEMENTS[passage.re.pattern].format(when=when, **passage.groupdict())

    def value(found: re.Match[str]) -> str:
        if found[1] not in settings:
            return found[0]
        forms, words = ",".join(passages.forms_in(found)), escape(passages.value_in_words(found, settings))
        return f'<span data-setting="{found[1]}" data-forms="{forms}">{words}</span>'

    html = passages.VALUE.sub(value, html)
    for pattern in _ELEMENTS:
        html = re.sub(pattern, element, html, flags=re.DOTALL)
    return Markup(html)


def _drawn_dice(marks: re.Match[str]) -> str:
    return render("templates/dice.html", dice=[DIE_FACES[mark] for mark in marks[0]])
