import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import PHONE, Player
from tests.running import running_server

PATIENCE = 30_000  # Milliseconds. It only ends a test that would otherwise hang.

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser(program):
    chromium = program("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def new_player(browser, server):
    """Opens a browser of its own. Anything on its console, unless expected, fails the test."""
    players = []

    def open_browser(viewport=PHONE, *, url=server.url, pace="instant", **context):
        motion = "reduce" if pace == "instant" else "no-preference"
        page = browser.new_context(
            base_url=url, viewport=viewport, reduced_motion=motion, **context
        ).new_page()
        page.set_default_timeout(PATIENCE)
        page.add_init_script(f"localStorage.setItem('stoher:pace', '\"{pace}\"')")
        players.append(Player(page, pace == "instant"))
        return players[-1]

    yield open_browser
    errors = [error for player in players for error in player.unexpected_errors()]
    for player in players:
        player.page.context.close()
    assert errors == []


@pytest.fixture
def player(new_player):
    return new_player()
