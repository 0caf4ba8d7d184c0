"""The pages that only the static site has."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stoher import words
from stoher.engine import Text
from stoher.web import pages
from stoher.web.templating import render, render_page

_IN_THE_SHELL = {
    "title": Text("A hundred games"),
    "too_old": Text("This browser is too old"),
    "needs": Text(
        "The games need Safari 16.4 (on an iPhone, iOS 16.4), Chrome 117 or Firefox 121, or anything newer. "
        "Please update it, or use another device."
    ),
    "no_script": Text("The games need JavaScript. Please switch it on."),
    "not_stored": Text("This part is not on your device yet. Connect to the internet, and try again."),
    "again": Text("Try again"),
    "to_the_box": Text("Back to the box"),
}


class Credit(NamedTuple):
    """A program or library that the site ships."""

    name: str
    version: str
    licence: str
    text: str  # Of the licence.
    source: str | None  # Its address.


def shell(build: Mapping[str, object]) -> str:
    in_each_language = {
        name: {language: words.speaker(language).say(text) for language in words.LANGUAGES}
        for name, text in _IN_THE_SHELL.items()
    }
    return render("templates/site/shell.html", build=build, in_each_language=in_each_language)


def about(language: str, credits: Sequence[Credit], source_file: str, repository: str | None) -> str:
    return render_page(
        "templates/site/about.html", language, credits=credits, source_file=source_file, repository=repository
    )


def no_page(language: str) -> str:
    return pages.error(language, Text("There is nothing at this address."))


def no_table(language: str) -> str:
    return pages.error(
        language, Text("That game is not on this device. A game stays in the browser where it was begun.")
    )
