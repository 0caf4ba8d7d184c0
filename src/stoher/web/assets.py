"""The files that a browser fetches as they are, and the hash that lets it keep them."""

import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from stoher.registry import Description, folders
from stoher.web.static_site import static_site

WEB = Path(__file__).parent
_STATIC_TYPES = (".js", ".css", ".png", ".jpg", ".webp", ".woff2")


@cache
def static_files() -> dict[str, Path]:
    """By their path in the site."""
    shared = _files_in(WEB / "static", *_STATIC_TYPES, ".svg")
    files = {file.relative_to(WEB).as_posix(): file for file in shared}
    for description in folders().values():
        files |= {path_of(description, name): file for name, file in game_files(description, *_STATIC_TYPES)}
    return files


def path_of(description: Description, name: str) -> str:
    """Where a file of a game's folder lies in the site. From there, its scripts reach ours by `../../`."""
    return f"static/games/{description.folder_name}/{name}"


def game_files(description: Description, *suffixes: str) -> Iterator[tuple[str, Path]]:
    """Those of these types, each with its name within the game's folder."""
    folder = description.folder
    if (folder / "__init__.py").exists():
        files = _files_in(folder, *suffixes)
    else:  # A lone module lies among strangers, and owns only what it names.
        named = filter(None, (description.face, description.styles, description.sprite, description.picture))
        files = [folder / name for name in named if name.endswith(suffixes) and (folder / name).is_file()]
    return ((file.relative_to(folder).as_posix(), file) for file in files)


@cache
def asset_hash() -> str:
    """Changes with any static file, and with any template or code that draws a picture."""
    sources = [*static_files().values(), *_files_in(WEB, ".svg", ".py")]
    for description in folders().values():
        drawn_by = (".svg", ".jinja", ".py") if description.template_helpers else (".svg", ".jinja")
        sources += [file for _, file in game_files(description, *drawn_by)]
    digest = hashlib.sha256()
    for file in sources:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:10]


def asset_root() -> str:
    """What a page puts before the path of a static file or a picture."""
    return ".." if static_site.get() else f"/assets/{asset_hash()}"


def _files_in(folder: Path, *suffixes: str) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix in suffixes and file.is_file())
