from contextlib import ExitStack
from functools import cache

import pytest

from tests.browser import engines
from tests.browser.layout import SIZES, Inspection
from tests.browser.player import PATIENCE, PHONE, Player
from tests.running import running_server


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
    player = Player(page, url, pace == "instant")
    page.on("console", lambda message: message.type == "error" and player.errors.append(message.text))
    page.on("pageerror", lambda error: player.errors.append(error.stack))
    return player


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


@pytest.fixture(scope="session")
def page_in(browser, server, program):
    """Gives the one page of an engine, which is started when it is first wanted."""
    with ExitStack() as running:
        yield cache(lambda engine: running.enter_context(engines.page(engine, server.url, program, browser)))


@pytest.fixture
def player_in(page_in, server):
    """Gives a player in any of the three engines, with a browser as good as new."""
    return lambda engine, *viewport, **settings: engines.newcomer(
        page_in(engine), server.url, *viewport, **settings
    )


@pytest.fixture
def inspection_in(player_in, survey_folder):
    def begin(engine, sizes=SIZES):
        player = player_in(engine, sizes[0], language="cs")
        return Inspection(player, sizes, survey_folder and survey_folder / engine)

    return begin
