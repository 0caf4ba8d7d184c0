"""Putting the site together.

At its top are `index.html`, the service worker and what a home screen needs. `packs/` has the downloads. A
folder named by the version has the pages once more as plain files, for the visit before they are stored.
`stockfish/` is fetched only by somebody who asks for it.
"""

import json
import mimetypes
from pathlib import PurePosixPath

from stoher import words
from stoher.registry import all_games, daily_games
from stoher.web import home_screen, site_pages
from stoher.web.static_site import StaticSite, static_site
from tools.environment import say
from tools.site import credits, pages, python, scripts, stockfish, toolchain
from tools.site.packs import Files, packed, short_hash

_STEPS = 6


def assemble(server: str | None, repository: str | None) -> Files:
    """By path. What refers to other files comes after them."""
    _step(1, "Installing the tools")
    toolchain.node()
    toolchain.libraries()
    _step(2, "Compiling Python and the rules")
    contents = {"python": python.python_pack(), "rules": python.rules_pack()}
    _step(3, "Compiling the computer players to WebAssembly. The first time, this takes a few minutes")
    contents["players"] = python.players_pack()
    _step(4, "Making the pages")
    notes = python.notes(contents["rules"], contents["players"])
    static_site.set(StaticSite(server, notes, stockfish.offers()))
    html = pages.html_files(repository)
    shown = html | pages.picture_files() | pages.lab_files() | pages.manifests()
    _step(5, "Making the scripts and styles small")
    shown |= scripts.page_files(html) | {name: scripts.bundle(name) for name in ("shell.js", "worker.js")}
    _step(6, "Packing")
    return _laid_out(contents | {"pages": shown})


def _laid_out(contents: dict[str, Files]) -> Files:
    packs = {name: packed(files) for name, files in contents.items()}
    for name, pack in packs.items():
        say(f"      {name}: {sum(map(len, pack.parts.values())) / 1e6:.1f} MB")
    listed = {name: {"id": pack.id, "parts": list(pack.parts)} for name, pack in packs.items()}
    version = short_hash(json.dumps(listed).encode())
    games = [game.id for game in all_games()]
    build = {
        "version": version,
        "languages": words.LANGUAGES,
        "games": games,
        "daily_games": [game.id for game in daily_games()],
        "pages": pages.NAMES,
        "packs": listed,
    }
    shown, shell = contents["pages"], site_pages.shell(build)
    at_the_top = [*pages.manifests(), *home_screen.ICONS.values()]
    constants = {"BUILD": build, "SHELL": shell, "TOP_FILES": at_the_top, "MEDIA_TYPES": _media_types(shown)}
    return {
        **{f"packs/{name}": part for pack in packs.values() for name, part in pack.parts.items()},
        **{f"{version}/{path}": content for path, content in shown.items()},
        **{path: shown[path] for path in at_the_top},
        **stockfish.files(),
        credits.SOURCE_FILE: credits.source_archive(),
        ".nojekyll": b"",  # Or GitHub Pages would leave out the files whose names begin with _.
        "index.html": shell.encode(),
        "service-worker.js": scripts.bundle("service-worker.js", constants),
    }


def _media_types(files: Files) -> dict[str, str]:
    """Python's own table, and not that of the computer which builds the site."""
    _, known = mimetypes.MimeTypes().types_map
    return {suffix: known[suffix] for suffix in sorted({PurePosixPath(path).suffix for path in files})}


def _step(number: int, doing: str) -> None:
    say(f"[{number}/{_STEPS}] {doing}...")
