"""The gettext catalogues: a common one, and one for each game. They need no build step."""

import io
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from stoher.engine import Game, Refusal, Speaker, Text, quoted
from stoher.registry import description_of, folders
from stoher.registry.plugins import left_out_if_broken

if TYPE_CHECKING:
    from babel.messages import Catalog

LANGUAGES = ("en", "cs")
SOURCE_LANGUAGE = "en"
FOLDER = Path(__file__).parent
_ASKED_FOR_BY_NAME = ("web/static/analysis/", "web/static/lab/")


def checked_language(language: object) -> str:
    if not isinstance(language, str) or language not in LANGUAGES:
        raise Refusal(
            Text(
                "There is no language {name}. The languages are: {names}.",
                name=quoted(language),
                names=", ".join(LANGUAGES),
            )
        )
    return language


def speaker(language: str, names: Sequence[str | None] = ()) -> Speaker:
    return Speaker(translations(checked_language(language)), names)


@cache
def translations(language: str) -> NullTranslations:
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    shipped = FOLDER / f"{language}.mo"  # The static site has this in place of Babel and the catalogues.
    return GNUTranslations(io.BytesIO(shipped.read_bytes() if shipped.exists() else compiled(language)))


def compiled(language: str, left_out: Callable[[str], bool] = lambda file: False) -> bytes:
    """All the catalogues as one .mo file. A message is left out if every file that uses it is."""
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo

    # With today's date in it, every build of the site would be a new version for phones to download.
    merged = Catalog(locale=language, creation_date=datetime.fromtimestamp(0, UTC))
    for catalogue in catalogues(language).values():
        for message in catalogue:
            if message.locations and all(left_out(file) for file, _ in message.locations):
                continue
            if message.id and message.id not in merged:  # No game can reword the box, or another game.
                merged[message.id] = message
    file = io.BytesIO()
    write_mo(file, merged)
    return file.getvalue()


@cache
def catalogues(language: str) -> dict[Path, "Catalog"]:
    """By folder, with the common one first."""
    from babel.messages.pofile import read_po  # Babel is slow to import, and English needs none of it.

    found = {}
    for folder in [FOLDER, *(description.folder for description in folders().values())]:
        if (path := folder / f"{language}.po").exists():
            with left_out_if_broken(str(path)):
                catalogue = read_po(io.BytesIO(path.read_bytes()), locale=language)
                if not folder.is_relative_to(FOLDER.parent):  # The tests check ours.
                    _check_placeholders(catalogue)
                found[folder] = catalogue
    return found


def _check_placeholders(catalogue: "Catalog") -> None:
    def named_in(*patterns: str) -> set[str]:
        return {
            name for pattern in patterns for _, name, _, _ in Formatter().parse(pattern) if name is not None
        }

    for message in catalogue:
        english, translated = (
            [each] if isinstance(each, str) else each or () for each in (message.id, message.string)
        )
        if message.id and (unknown := named_in(*translated) - named_in(*english)):
            raise ValueError(
                f"The translation of {message.id!r} has the unknown placeholder {{{unknown.pop()}}}."
            )


@cache
def script_words(language: str, *games: type[Game], scripts: tuple[str, ...] = ("",)) -> dict[str, object]:
    """The translations that a page's scripts ask for: a string, or a list of plural forms.

    With `scripts`, only those count whose paths hold one of these. Some count only if named so.
    """

    def counts(file: str) -> bool:
        is_named = any(part in file for part in scripts if part or not file.startswith(_ASKED_FOR_BY_NAME))
        return file.endswith(".js") and is_named

    wanted = {FOLDER, *(description_of(game).folder for game in games)}
    return {
        message.id if isinstance(message.id, str) else message.id[0]: message.string
        for folder, catalogue in catalogues(language).items()
        if folder in wanted
        for message in catalogue
        if any(counts(file) for file, _ in message.locations)
    }
