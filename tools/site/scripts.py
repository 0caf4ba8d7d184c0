"""The site's scripts and styles, made small by esbuild."""

import json
import posixpath
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

import stoher.browser
from stoher.web.assets import static_files
from stoher.web.pages import TABLE_STYLES
from tools.site.packs import Files
from tools.site.toolchain import HERE, node

_BROWSER = Path(stoher.browser.__file__).parent
_JOINED_STYLES = "static/styles/whole-table.css"
_NAMED_CODE = re.compile(rb'"\.\./(static/[\w/-]+\.(?:js|css))"')
_IMPORTED_STYLE = re.compile(r'^@import "(.+\.css)"', re.MULTILINE)


def page_files(pages: Files) -> Files:
    """The server's static files, with the static site's own laid over them.

    Each script that these pages name is joined with its imports, since a start waits for every request.
    """
    own = {path.relative_to(_BROWSER).as_posix(): path for path in (_BROWSER / "static").rglob("*.*")}
    files = {name: path.read_bytes() for name, path in (static_files() | own).items()}
    files[_JOINED_STYLES] = b"".join(files[f"static/styles/{name}.css"] for name in TABLE_STYLES)
    code = {name: content.decode() for name, content in files.items() if name.endswith((".js", ".css"))}
    named = {name.decode() for page in pages.values() for name in _NAMED_CODE.findall(page)}
    imported = {
        posixpath.normpath(f"{name}/../{path}")
        for name, text in code.items()
        for path in _IMPORTED_STYLE.findall(text)
    }
    made = _esbuild({"files": code, "entries": sorted(named | imported)})
    return {name: content for name, content in files.items() if name not in code} | {
        name: text.encode() for name, text in made.items()
    }


def bundle(name: str, constants: Mapping[str, object] | None = None) -> bytes:
    """One of the scripts in `stoher/browser/scripts`, with all that it imports."""
    return _esbuild({"bundle": str(_BROWSER / "scripts" / name), "constants": constants or {}})[name].encode()


def _esbuild(task: Mapping[str, object]) -> dict[str, str]:
    command = [node(), str(HERE / "esbuild.js")]
    return dict(json.loads(subprocess.check_output(command, input=json.dumps(task).encode())))
