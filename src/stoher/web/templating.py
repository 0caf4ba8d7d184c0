"""Rendering templates: the shared ones, and those in the games' folders."""

import posixpath
from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined

from stoher import words
from stoher.engine import Game
from stoher.registry import description_of, folders
from stoher.web.assets import WEB, asset_root
from stoher.web.static_site import StaticSite, static_site
from stoher.words.catalogues import SOURCE_LANGUAGE, script_words


def render(template: str, language: str = SOURCE_LANGUAGE, **values: Any) -> str:
    return _environment(language, static_site.get()).get_template(template).render(values)


def render_own(game: type[Game], file: str, language: str = SOURCE_LANGUAGE, **values: Any) -> str:
    """A template in a game's folder."""
    description = description_of(game)
    helpers = description.load(description.template_helpers)
    return render(own_template(game, file), language, game=game, helpers=helpers, **values)


def render_page(
    template: str,
    language: str,
    faces_of: Sequence[type[Game]] = (),
    scripts: tuple[str, ...] = ("",),
    **values: Any,
) -> str:
    """A whole page, with the translations for its scripts and for the faces of these games."""
    return render(
        template, language, script_words=script_words(language, *faces_of, scripts=scripts), **values
    )


def own_template(game: type[Game], file: str) -> str:
    return f"games/{description_of(game).folder_name}/{file}"


def _source(template: str) -> str:
    match template.split("/", 2):
        case ["games", name, file]:
            path = folders()[name].folder / file
        case _:
            path = WEB / template
    return path.read_text(encoding="utf-8")


class _Environment(Environment):
    def join_path(self, template: str, parent: str) -> str:
        """A name that begins with ./ is of a file beside the template that uses it."""
        if template.startswith("./"):
            return posixpath.join(posixpath.dirname(parent), template.removeprefix("./"))
        return template


@cache
def _environment(language: str, site: StaticSite | None) -> Environment:
    environment = _Environment(
        loader=FunctionLoader(_source),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    environment.install_gettext_translations(words.translations(language), newstyle=True)  # type: ignore[attr-defined]
    # `root` goes before a page's path in a link. On the static site, that path is the address's fragment.
    environment.globals.update(
        language=language, assets=asset_root(), site=site, root="../../#" if site else ""
    )
    environment.filters["say"] = lambda value: words.worded(value, words.speaker(language))
    return environment
