"""The edition of the page's files. It is part of their addresses, so a browser may keep them for good."""

import hashlib
import re
from functools import cache

from stoher.server.rendering import WEB

_IN_A_PAGE = re.compile(r'(?<==")(?=/(static|pictures)/)')
_IN_A_FILE = re.compile(r'(?<=["`])(?=/(static|pictures)/)')


@cache
def static_files() -> dict[str, bytes]:
    """Read once, so that an upgrade under a running server cannot put new files in an old edition."""
    folder = WEB / "static"
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def edition() -> str:
    """Changes with any static file, and with the drawings and the code that make what is served."""
    makers = ("web/*/*.svg", "games/matchsticks/**/*.py", "server/*.py")
    digest = hashlib.sha256(repr(static_files()).encode())
    for path in sorted(path for pattern in makers for path in WEB.parent.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def pinned_page(html: str) -> str:
    return _IN_A_PAGE.sub(f"/editions/{edition()}", html)


def pinned_file(source: str) -> str:
    """A script or a style sheet. Its relative addresses stay within its own edition anyway."""
    return _IN_A_FILE.sub(f"/editions/{edition()}", source)
