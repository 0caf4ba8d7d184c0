"""The page reaches the application through one module, with types that are made from the application's."""

import re
import shutil
from pathlib import Path

from stoher.server.routes import ROUTERS
from tools import page_types

PACKAGE = Path(__file__).parents[1] / "src" / "stoher"
TRANSPORT = PACKAGE / "web" / "static" / "lib" / "transport.js"
# These belong to the static site, which has files to fetch and no server.
SITES_OWN = ["browser/scripts/*.js", "browser/static/analysis/engine-files.js"]
PAGE_SCRIPTS = [path for path in PACKAGE.rglob("*.js") if not any(map(path.match, SITES_OWN))]


def test_the_pages_types_are_up_to_date(program):
    node = shutil.which("node", path=Path(program("Node")).parent)
    written = page_types.TARGET.read_text(encoding="utf-8")
    assert written == page_types.page_types(node), "Run python -m tools.page_types"


def test_only_the_transport_talks_to_the_server():
    talks = re.compile(r"\bfetch\(|new WebSocket|XMLHttpRequest|/api/")
    assert [path for path in PAGE_SCRIPTS if talks.search(path.read_text(encoding="utf-8"))] == [TRANSPORT]


def test_only_one_module_knows_a_pages_address():
    """The static site has another in its place. `words.js` only sets the server's cookie."""
    knows = re.compile(r"(?<![.\w])(location|history)\.|href: [`\"]/")
    users = {path.name for path in PAGE_SCRIPTS if knows.search(path.read_text(encoding="utf-8"))}
    assert users == {"navigation.js", "transport.js", "words.js"}


def test_the_transport_sends_each_method_to_its_route():
    sent = dict(
        re.findall(r'^  (\w+): "([A-Z]+ /.*)",$', TRANSPORT.read_text(encoding="utf-8"), re.MULTILINE)
    )
    served = {
        route.name: f"{' '.join(route.methods)} {route.path}".replace("{table}", "{table_id}")
        for router in ROUTERS
        for route in router.routes
        if route.name not in ("watch", "get_health")
    }
    assert served.items() <= sent.items()
