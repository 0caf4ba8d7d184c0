"""Looking into a built site, and making a second build of it in a moment."""

import json
import re
import shutil
from contextvars import copy_context

from stoher.registry import find_game
from stoher.web import pages
from stoher.web.static_site import StaticSite, static_site
from tools.site.folder import write_files
from tools.site.packs import packed, short_hash

SERVER = "https://games.example.org"


def build_of(site):
    shell = (site / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search('id="build">(.*?)</script>', shell)[1])


def parts_of(site, pack):
    return [f"packs/{part}" for part in build_of(site)["packs"][pack]["parts"]]


def rebuild_with_a_server(site, folder):
    """Only the pack of pages differs: in it, the box and Pig's page are as `--server` makes them."""
    build = build_of(site)
    old_version, old_pack = build["version"], build["packs"]["pages"]
    shown = site / old_version
    files = {
        path.relative_to(shown).as_posix(): path.read_bytes() for path in shown.rglob("*") if path.is_file()
    }
    files |= copy_context().run(_pages_with_a_server)
    pack = packed(files)
    version = short_hash(pack.id.encode())

    shutil.copytree(site, folder, ignore=shutil.ignore_patterns(old_version, *old_pack["parts"]))
    written = {f"packs/{name}": part for name, part in pack.parts.items()}
    written |= {f"{version}/{path}": content for path, content in files.items()}
    for name in ("index.html", "service-worker.js"):
        text = (site / name).read_text(encoding="utf-8")
        text = text.replace(old_version, version).replace(old_pack["id"], pack.id)
        written[name] = _with_other_parts(text, old_pack["parts"], pack.parts).encode()
    write_files(folder, written)
    return folder


def _pages_with_a_server():
    static_site.set(StaticSite(SERVER, {"en": {}}))
    return {
        "en/box.html": pages.box("en").encode(),
        "en/game-pig.html": pages.set_up("en", find_game("pig")).encode(),
    }


def _with_other_parts(text, old, new):
    """The list is written with different quotes in different places, so each keeps its own separator."""
    listed = "(?P<between>[^\\w-]+)".join(old[:2]) + "".join(f"(?P=between){part}" for part in old[2:])
    return re.sub(listed, lambda found: found["between"].join(new), text)
