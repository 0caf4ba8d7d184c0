"""Build the static site: all hundred games with no server, and after one visit with no network."""

import argparse
import os
from pathlib import Path
from urllib.parse import urlsplit

from stoher.registry.plugins import NO_PLUGINS
from tools.environment import say
from tools.site import folder


def web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is no address such as https://games.example.org")
    if parts.username or parts.password:
        raise argparse.ArgumentTypeError("leave out the name and password, which the site would publish")
    return text.rstrip("/")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./play site", description=__doc__)
    parser.add_argument("dir", type=Path, metavar="DIR", help="a new or empty folder, or an earlier build")
    parser.add_argument(
        "--server", type=web_address, metavar="URL", help="a stoher server for playing with friends by a link"
    )
    parser.add_argument(
        "--source", type=web_address, metavar="URL", help="your repository, for the page of licences"
    )
    given = parser.parse_args()
    if objection := folder.objection_to(given.dir):
        parser.error(objection)

    os.environ[NO_PLUGINS] = "1"  # Other packages' games are not ours to publish.
    from tools.site.assembly import assemble  # It is slow to import, and a mistyped command should not wait.

    try:
        folder.write(given.dir, assemble(given.server, given.source))
    except OSError as error:
        parser.exit(1, f"The site could not be built: {error}\n")
    say(f"The site is in {given.dir}. Put all of that folder on any host that serves files over HTTPS.")
    say(f'To try it here: python3 -m http.server --bind 127.0.0.1 --directory "{given.dir}"')


if __name__ == "__main__":
    main()
