"""Rule pages as HTML."""

import posixpath
import re
from functools import cache
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markupsafe import Markup

from stoher.ai.odds import odds
from stoher.engine import Game
from stoher.registry import description_of
from stoher.web.assets import asset_root, path_of
from stoher.web.templating import render
from stoher.words.rule_pages import DIE_FACES, Medium, rule_page

_DICE = re.compile(f"[{''.join(DIE_FACES)}]+")
# Czech typography never ends a line with a word of one letter.
_CZECH_LONE_LETTER = re.compile(r"(?<![^\s(*])([aikosuvz])\s+", re.IGNORECASE)
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


def rules_html(game: type[Game], language: str, medium: Medium = "page") -> Markup:
    folder_url = f"{asset_root()}/{path_of(description_of(game), '')}"
    return _as_html(rule_page(game, language, odds(game), medium), language, folder_url)


@cache
def _as_html(page: str, language: str, folder_url: str) -> Markup:
    if language == "cs":
        page = _CZECH_LONE_LETTER.sub("\\1\N{NO-BREAK SPACE}", page)
    blocks = _markdown.parse(page)
    for token in (token for block in blocks for token in block.children or ()):
        if token.type == "image" and not urlsplit(source := str(token.attrs["src"])).scheme:
            token.attrs["src"] = posixpath.join(folder_url, source)
    return Markup(_DICE.sub(_drawn_dice, _markdown.renderer.render(blocks, _markdown.options, {})))


def _drawn_dice(marks: re.Match[str]) -> str:
    return render("templates/dice.html", dice=[DIE_FACES[mark] for mark in marks[0]])
