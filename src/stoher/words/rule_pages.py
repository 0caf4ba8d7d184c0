"""Rule pages, as Markdown. The aim and the table of options come from the game, so they cannot drift."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from stoher.engine import Game, Number, OneOf, OptionalNumber, Speaker, Text, Written
from stoher.registry import description_of
from stoher.words.catalogues import SOURCE_LANGUAGE, speaker
from stoher.words.snapshot import worded

# A rule page draws a die by writing one of these.
DIE_FACES = {mark: face for face, mark in enumerate("⚀⚁⚂⚃⚄⚅", start=1)}
# What is not true everywhere stands between tags, such as <page> and </page>. <screen> is all but paper.
# In a folder that has a daily game, <daily> is for that one, and <numbered> for the others.
_ONLY_FOR = re.compile(r"<(page|terminal|screen|paper|daily|numbered)>\n?(.*?)</\1>", re.DOTALL)

Medium: TypeAlias = Literal["page", "terminal", "paper"]


def rule_page(game: type[Game], language: str, odds: Sequence[Text] = (), medium: Medium = "page") -> str:
    reader = speaker(language)
    body = _prose(game, language)
    shown: set[str] = {medium} if medium == "paper" else {medium, "screen"}
    shown |= {"daily" if description_of(game).is_daily else "numbered"}
    body = _ONLY_FOR.sub(lambda passage: passage[2] if passage[1] in shown else "", body)
    parts = ["## " + reader.say(Text("Aim")), reader.say(game.aim), body.strip()]
    if odds:
        parts += ["## " + reader.say(Text("The odds")), "\n".join(f"- {reader.say(fact)}" for fact in odds)]
    # The table describes the set-up form. The variants themselves are in the prose.
    if game.player_counts[-1] > 1 and medium != "paper":
        parts += [
            "## " + reader.say(Text("Options")),
            "\n".join(_option_rows(game, reader, medium == "terminal")),
        ]
    return "\n\n".join(parts) + "\n"


def _prose(game: type[Game], language: str) -> str:
    """A game from outside may have its rules in English alone, or not at all."""
    pages = (description_of(game).folder / f"{each}.md" for each in (language, SOURCE_LANGUAGE))
    return next(
        (page.read_text(encoding="utf-8-sig", errors="replace") for page in pages if page.exists()), ""
    )


def _option_rows(game: type[Game], reader: Speaker, with_names: bool) -> Iterator[str]:
    def row(*cells: object) -> str:
        return "| " + " | ".join(worded(cells, reader)) + " |"

    yield row(Text("Option"), Text("Usually"), Text("Choices"))
    yield row("---", "---", "---")
    for name, option in game.options().items():
        choices: Text | str
        if with_names:
            choices = f"`{name}`: {reader.say(option.allowed(game.player_counts[-1]))}"
        elif isinstance(option, Number | OptionalNumber):
            choices = Text("{least} to {most}", least=option.least, most=option.most)
        elif isinstance(option, OneOf):
            choices = "; ".join(worded(list(option.variants.values()), reader))
        elif isinstance(option, Written):
            choices = option.notation
        else:
            choices = Text("yes or no") if option.control == "flag" else Text("any player")
        yield row(option.label, option.show(option.default), choices)
