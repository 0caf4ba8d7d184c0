import pytest

from tests.app.household.homes import Home


@pytest.fixture
def home(full_host):
    return Home(full_host.with_a_new_household())


@pytest.fixture
def bare_home(bare_host):
    """For what is worked out from the facts, and so is the same on every host."""
    return Home(bare_host.with_a_new_household())


@pytest.fixture(params=["bare", "server"])
def two_homes(request):
    host = request.getfixturevalue(f"{request.param}_host")
    return Home(host.with_a_new_household()), Home(host.with_a_new_household())
