"""The site's scripts and styles, made small by esbuild."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path

import stoher.browser
from stoher.web.assets import static_files
from tools.site.packs import Files
from tools.site.toolchain import HERE, node

_BROWSER = Path(stoher.browser.__file__).parent


def page_files() -> Files:
    """The server's static files, with the static site's own laid over them."""
    own = {path.relative_to(_BROWSER).as_posix(): path for path in (_BROWSER / "static").rglob("*.*")}
    files = {name: path.read_bytes() for name, path in (static_files() | own).items()}
    code = {name: content.decode() for name, content in files.items() if name.endswith((".js", ".css"))}
    return files | {name: text.encode() for name, text in _esbuild({"minify": code}).items()}


def bundle(name: str, constants: Mapping[str, object] | None = None) -> bytes:
    """One of the scripts in `stoher/browser/scripts`, with all that it imports."""
    return _esbuild({"bundle": str(_BROWSER / "scripts" / name), "constants": constants or {}})[name].encode()


def _esbuild(task: Mapping[str, object]) -> dict[str, str]:
    command = [node(), str(HERE / "esbuild.js")]
    return dict(json.loads(subprocess.check_output(command, input=json.dumps(task).encode())))
