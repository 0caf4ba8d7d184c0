import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import PATIENCE, PHONE, Player
from tests.running import running_server

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser(program):
    chromium = program("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data")) as running:
        yield running


def opened(browser, url, viewport=PHONE, pace="instant", tips=False, **context):
    motion = "reduce" if pace == "instant" else "no-preference"
    page = browser.new_context(base_url=url, viewport=viewport, reduced_motion=motion, **context).new_page()
    page.set_default_timeout(PATIENCE)
    page.add_init_script(f"localStorage['stoher:pace'] = '\"{pace}\"'")
    if not tips:
        page.add_init_script("localStorage['stoher:tips'] = 'false'")
    if pace == "instant":
        page.add_init_script("localStorage['stoher:sound'] ??= 'false'")
    return Player(page, pace == "instant")


@pytest.fixture
def new_player(browser, server):
    """Opens a browser of its own. Anything on its console, unless expected, fails the test."""
    players = []

    def open_browser(*viewport, url=server.url, **settings):
        players.append(opened(browser, url, *viewport, **settings))
        return players[-1]

    yield open_browser
    errors = [error for player in players for error in player.unexpected_errors()]
    for player in players:
        player.page.context.close()
    assert errors == []


@pytest.fixture(scope="session")
def open_browsers():
    return {}


@pytest.fixture
def regular(browser, server, open_browsers):
    """As `new_player`, but it comes back to the same page, which is much quicker. Leave no script in it."""
    used = []

    def come_back(*viewport, **settings):
        key = repr((viewport, settings))
        if key not in open_browsers:
            open_browsers[key] = opened(browser, server.url, *viewport, **settings)
        used.append(open_browsers[key])
        return used[-1]

    yield come_back
    errors = [error for player in used for error in player.unexpected_errors()]
    for player in used:
        player.leave()
    assert errors == []


@pytest.fixture
def player(regular):
    return regular()
