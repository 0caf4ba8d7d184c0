"""Draw the home-screen icons from the page's own: `python -m tools.draw_icons`. Phones want bitmaps."""

from playwright.sync_api import sync_playwright

from stoher.web.assets import WEB
from stoher.web.home_screen import ICONS
from stoher.web.templating import render
from tools import programs

# A phone cuts its own shape from the icon, so the felt reaches the edges and the die keeps clear of them.
STYLE = """
body { margin: 0 }
body > svg { display: block }
body > svg > rect { rx: 0 }
body > svg > g { scale: 0.8 }
"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.find("Chromium"))
        for size in ICONS:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>{STYLE}</style>{render('templates/pictures/icon.svg')}")
            page.screenshot(path=WEB / "static" / "art" / f"icon-{size}.png")
