"""What a phone needs to put the box on its home screen."""

from stoher import words
from stoher.engine import Text, View

# By size, each one's path in the site.
ICONS = {size: f"static/art/icon-{size}.png" for size in (192, 512)}


def manifest(language: str) -> View:
    """Its addresses are relative, so it must lie at the top of the site."""
    icons = [
        {"src": path, "sizes": f"{size}x{size}", "purpose": purpose}
        for size, path in ICONS.items()
        for purpose in ("any", "maskable")
    ]
    return {
        "name": words.speaker(language).say(Text("A hundred games")),
        "lang": language,
        "start_url": "./",
        "display": "standalone",
        "theme_color": "#5a3820",
        "background_color": "#216046",
        "icons": icons,
    }
