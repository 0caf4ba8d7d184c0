from contextlib import closing

import pytest

from tests.app.hosts import BareApplication, Server, Terminal
from tests.app.players import new_table
from tests.app.worker_host import Worker

# The worker is another Python, in a browser. A test that needs one of these cannot reach into it.
REACH_INSIDE = {"monkeypatch", "clock"}
WORKER = pytest.param("worker", marks=pytest.mark.slow)


def pytest_collection_modifyitems(items):
    def applies(item):
        given = item.callspec.params if hasattr(item, "callspec") else {}
        return "worker" not in (given.get("any_host"), given.get("full_host")) or REACH_INSIDE.isdisjoint(
            item.fixturenames
        )

    items[:] = filter(applies, items)


@pytest.fixture(scope="session")
def one_server(tmp_path_factory):
    """Tables do not know of each other, so the tests can share it."""
    with closing(Server(tmp_path_factory.mktemp("data"))) as server:
        yield server


@pytest.fixture
def server_host(one_server, no_logged_faults):
    return one_server


@pytest.fixture
def bare_host(no_logged_faults):
    with closing(BareApplication()) as host:
        yield host


@pytest.fixture
def terminal_host(tmp_path, no_logged_faults):
    with closing(Terminal(tmp_path)) as host:
        yield host


@pytest.fixture(scope="session")
def one_worker(built_site, program, tmp_path_factory):
    with Worker.in_a_browser(built_site, program, tmp_path_factory.mktemp("profile")) as worker:
        yield worker


@pytest.fixture
def worker_host(one_worker):
    yield one_worker
    one_worker.check_console()


@pytest.fixture(params=["bare", "server", "terminal", WORKER])
def any_host(request):
    """For what people at one device can do."""
    return request.getfixturevalue(f"{request.param}_host")


@pytest.fixture(params=["bare", "server", WORKER])
def full_host(request):
    """For what the terminal does not offer: guests, spectators, Review, and the listing of files."""
    return request.getfixturevalue(f"{request.param}_host")


@pytest.fixture
def clock(full_host):
    return full_host.clock


@pytest.fixture
def host(full_host):
    """The person who made a table with a seat for a guest."""
    return new_table(full_host, seats=["human", "open"], names=["Eva", None])


@pytest.fixture
def guest(host):
    return host.joined_by("Jan")
