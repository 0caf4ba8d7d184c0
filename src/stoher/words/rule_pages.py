"""Rule pages, as Markdown. The aim and the table of options come from the game, so they cannot drift."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from stoher.engine import Flag, Game, OneOf, OnlyIf, Speaker, Text
from stoher.engine.conditions import Settings, spelt
from stoher.registry import description_of
from stoher.words.catalogues import SOURCE_LANGUAGE, speaker
from stoher.words.passages import in_force, one_of, only_if
from stoher.words.snapshot import worded
from stoher.words.tips import written_tips

# A rule page draws a die by writing one of these.
DIE_FACES = {mark: face for face, mark in enumerate("⚀⚁⚂⚃⚄⚅", start=1)}
# What is not true everywhere stands between tags, such as <page> and </page>. <screen> is all but paper.
# In a folder that has a daily game, <daily> is for that one, and <numbered> for the others.
_ONLY_FOR = re.compile(r"<(page|terminal|screen|paper|daily|numbered)>\n?(.*?)</\1>", re.DOTALL)

Medium: TypeAlias = Literal["page", "terminal", "paper"]


def rule_page(
    game: type[Game],
    language: str,
    odds: Sequence[Text] = (),
    medium: Medium = "page",
    settings: Settings | None = None,
) -> str:
    """The rules that are in force with these settings, or else with the usual ones."""
    return in_force(for_all_settings(game, language, odds, medium), settings or game.settings())


def for_all_settings(game: type[Game], language: str, odds: Sequence[Text], medium: Medium) -> str:
    """With its `passages` still open."""
    reader = speaker(language)
    shown: set[str] = {medium} if medium == "paper" else {medium, "screen"}
    shown |= {"daily" if description_of(game).is_daily else "numbered"}
    body = _ONLY_FOR.sub(lambda passage: passage[2] if passage[1] in shown else "", _prose(game, language))
    parts = ["## " + reader.say(Text("Aim")), aims(game, language), body.strip()]
    if section := _head_start(game, reader):
        parts.append(f"<if head_start>\n{section}\n</if>")
    if odds:
        conditions = [fact.condition if isinstance(fact, OnlyIf) else _usual(game) for fact in odds]
        facts = (f"- {only_if(when, reader.say(fact))}" for when, fact in zip(conditions, odds, strict=True))
        any_holds = " or ".join(dict.fromkeys(conditions)) if all(conditions) else ""
        section = "## " + reader.say(Text("The odds")) + "\n\n" + "\n".join(facts)
        parts.append(f"<if {any_holds}>\n{section}\n</if>" if any_holds else section)
    return "\n\n".join(parts) + "\n"


def aims(game: type[Game], language: str) -> str:
    """As `passages`. A tip that stands instead of the aim gives the aim under one option's value."""
    others = {
        f"{name}={spelt(value)}": tip.wording[language]
        for tip in written_tips(game)
        if tip.instead_of == "aim"
        for name, value in tip.where.items()
    }
    return one_of(speaker(language).say(game.aim), others)


def aim_in_force(game: type[Game], language: str, settings: Settings) -> str:
    return in_force(aims(game, language), settings)


def options_page(game: type[Game], language: str, settings: Settings | None = None) -> str:
    """What can be given to `--option` and `--preset`, to follow the rule page with these settings."""
    reader = speaker(language)
    is_told = settings and settings.get("head_start")
    parts = [] if is_told else list(filter(None, [_head_start(game, reader)]))
    parts += ["## " + reader.say(Text("Options")), "\n".join(_option_rows(game, reader))]
    if game.presets:
        presets = (f"- `{name}`: {reader.say(preset.label)}" for name, preset in game.all_presets().items())
        parts += ["## " + reader.say(Text("Presets")), "\n".join(presets)]
    return "\n\n".join(parts) + "\n"


def _head_start(game: type[Game], reader: Speaker) -> str:
    if not (declared := game.declared_head_start()):
        return ""
    intro = Text("To even out a game, a player can be given up to three steps.")
    return f"## {reader.say(declared.label)}\n\n{reader.say(intro)} {reader.say(declared.a_step)}"


def _usual(game: type[Game]) -> str:
    """That no variant is played. Numbers, such as how many rounds, may differ."""
    variants = {name: each for name, each in game.options().items() if isinstance(each, Flag | OneOf)}
    return " ".join(f"{name}={spelt(option.default)}" for name, option in variants.items())


def _prose(game: type[Game], language: str) -> str:
    """A game from outside may have its rules in English alone, or not at all."""
    pages = (description_of(game).folder / f"{each}.md" for each in (language, SOURCE_LANGUAGE))
    return next(
        (page.read_text(encoding="utf-8-sig", errors="replace") for page in pages if page.exists()), ""
    )


def _option_rows(game: type[Game], reader: Speaker) -> Iterator[str]:
    def row(*cells: object) -> str:
        return "| " + " | ".join(worded(cells, reader)) + " |"

    yield row(Text("Option"), Text("Usually"), Text("Choices"))
    yield row("---", "---", "---")
    for name, option in game.options().items():
        choices = reader.say(option.allowed(game.counts_in_any_variant()[-1]))
        yield row(option.label, option.show(option.default), f"`{name}`: {choices}")
