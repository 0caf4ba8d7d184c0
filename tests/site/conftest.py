from contextlib import ExitStack, closing, contextmanager
from functools import cache
from itertools import count

import pytest

from tests.site.devices import Device
from tests.site.hosting import FileHost


@pytest.fixture
def file_host(built_site):
    host = FileHost(built_site)
    yield host
    host.stop()


@pytest.fixture
def new_device(file_host, tmp_path, program, browser):
    """Gives a browser of any engine that has never seen the site."""
    profiles = (tmp_path / f"profile-{number}" for number in count())

    def start(engine="chromium", url=file_host.url, **more):
        profile = next(profiles)
        profile.mkdir()
        device = running.enter_context(closing(Device(engine, url, profile, program, browser, **more)))
        running.callback(device.check_console)
        return device

    with ExitStack() as running:
        yield start


@pytest.fixture(scope="session")
def offline_device(built_site, tmp_path_factory, program, browser):
    """Gives a context manager: a browser that has stored the site and been restarted, with the host gone."""

    @contextmanager
    def stored(engine):
        host = FileHost(built_site)
        profile = tmp_path_factory.mktemp(engine)
        with closing(Device(engine, host.url, profile, program, browser)) as device:
            try:
                fetched = device.visit().wait_until_stored().fetched()
            finally:
                host.stop()
            assert host.strays == []
            assert [address for address in fetched if not address.startswith(host.url)] == []
            device.restart()
            yield device

    return stored


@pytest.fixture(scope="session")
def one_chromium(offline_device):
    with offline_device("chromium") as device:
        yield device


@pytest.fixture
def device(one_chromium):
    """Chromium with the site stored and no file host. The test may do anything to it."""
    one_chromium.forget_games()
    yield one_chromium
    one_chromium.close_tab()
    one_chromium.check_console()


@pytest.fixture
def player(one_chromium):
    """At that device's box. Python goes on from the last test, so without `device` leave no script there."""
    yield one_chromium.newcomer()
    one_chromium.check_console()


@pytest.fixture(scope="module")
def other_engines(offline_device):
    with ExitStack() as running:
        yield cache(lambda engine: running.enter_context(offline_device(engine)).visit())


@pytest.fixture
def offline_player(request, other_engines, engine):
    """At the stored site's box, in the engine that the test has as a parameter."""
    player = request.getfixturevalue("player") if engine == "chromium" else other_engines(engine)
    if engine != "chromium":
        player.page.goto("/")
    yield player.wait_until_stored()
    assert [address for address in player.fetched() if not address.startswith(player.url)] == []
