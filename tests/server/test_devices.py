"""A browser reaches its household by a cookie, and lets other devices in by a code."""

from contextlib import closing

import pytest

from stoher.app.errors import Conflict, Forbidden, NotFound, TooMany
from stoher.server import limits
from tests.app.hosts import Server
from tests.app.household.homes import Home
from tests.app.players import refusal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("data"))) as server:
        yield server


@pytest.fixture
def phones(server, no_logged_faults):
    return [Home(server.with_a_new_household()) for _ in range(3)]


def let_in(phone, other):
    return other.join_household(code=phone.invite_device()["code"])["devices"]


def test_a_page_gives_a_cookie_that_no_script_can_read_and_then_renews_it(server):
    first, second = (server.client.get("/").headers for _ in range(2))
    server.client.cookies.clear()
    assert first["set-cookie"] == second["set-cookie"]
    assert first["set-cookie"].endswith("; HttpOnly; Max-Age=34560000; Path=/; SameSite=lax")
    assert first["cache-control"] == "private, no-cache"
    assert "; Secure" in server.client.get("https://localhost/family").headers["set-cookie"]
    server.client.cookies.clear()
    assert "set-cookie" not in server.client.get("/manifest.json").headers


def test_a_cookie_that_could_be_guessed_leads_nowhere(phones):
    phones[0].host.household = "1234"
    assert refusal(phones[0].get_overview).kind is Forbidden
    assert refusal(phones[0].invite_device).kind is Forbidden


def test_a_device_that_joins_brings_its_people_and_games(phones):
    phone, tablet, _ = phones
    phone.win("Eva", "Jan")
    (unfinished := tablet.table("Ada", "Eva")).move("a1")
    invitation = phone.invite_device()
    assert invitation["link"].endswith("/join#" + invitation["code"].replace(" ", ""))
    assert tablet.find_household(code=invitation["code"]) == {"people": ["Eva", "Jan"], "brings_games": True}
    devices = tablet.join_household(code=invitation["code"])["devices"]
    assert [device["is_this"] for device in devices] == [False, True]
    assert phone.resume(unfinished.id).id == unfinished.id
    tablet.resume(unfinished.id).resign(seat=0)
    assert phone.wins() == tablet.wins() == {"Eva": 2, "Jan": 0, "Ada": 0}


def test_a_table_that_was_only_set_up_comes_along_too(phones):
    phone, tablet, _ = phones
    table = tablet.table("Ada", "Eva")
    let_in(phone, tablet)
    table.resign(seat=1)
    assert phone.wins() == {"Ada": 1, "Eva": 0}


def test_a_removed_device_that_plays_again_plays_for_itself(phones):
    phone, tablet, _ = phones
    devices = let_in(phone, tablet)
    table = tablet.win("Eva", "Jan")
    phone.remove_device(device_id=devices[1]["id"])
    table.at_the_rematch().resign(seat=0)
    assert (phone.wins(), len(tablet.history())) == ({"Eva": 1, "Jan": 0}, 1)


def test_a_device_that_leaves_one_family_for_another_brings_nothing(phones):
    phone, tablet, neighbour = phones
    phone.win("Eva", "Jan")
    let_in(phone, tablet)
    let_in(neighbour, tablet)
    assert (neighbour.wins(), tablet.wins(), phone.wins()) == ({}, {}, {"Eva": 1, "Jan": 0})


def test_a_code_lets_one_device_in_and_not_for_long(server, phones):
    phone, tablet, stranger = phones
    replaced, code = (phone.invite_device()["code"] for _ in range(2))
    assert refusal(phone.join_household, code=code).kind is Conflict
    tablet.join_household(code=code)
    late = phone.invite_device()["code"]
    server.clock.skipped += limits.DEVICE_CODE_SECONDS + 1
    for wrong in (replaced, code, late, "", "no digits"):
        assert refusal(stranger.join_household, code=wrong).kind is NotFound
        assert refusal(stranger.find_household, code=wrong).kind is NotFound


@pytest.mark.parametrize("removed", [0, 1])
def test_a_device_that_is_removed_can_read_nothing_and_its_code_lapses(phones, removed):
    phones[0].win("Eva", "Jan")
    devices = let_in(phones[0], phones[1])
    gone, kept, stranger = phones[removed], phones[1 - removed], phones[2]
    code = gone.invite_device()["code"]
    assert refusal(stranger.remove_device, device_id=devices[removed]["id"]).kind is NotFound
    [left] = kept.remove_device(device_id=devices[removed]["id"])["devices"]
    assert (gone.wins(), kept.wins()) == ({}, {"Eva": 1, "Jan": 0})
    assert refusal(stranger.join_household, code=code).kind is NotFound
    assert refusal(kept.remove_device, device_id=left["id"]).kind is Conflict


def test_guessing_codes_is_soon_stopped(tmp_path):
    with closing(Server(tmp_path)) as server:
        server.client.headers["X-Forwarded-For"] = "203.0.113.5"
        guesser = Home(server.with_a_new_household())
        kinds = [refusal(guesser.find_household, code=f"{guess:012}").kind for guess in range(21)]
    assert kinds == [NotFound] * 20 + [TooMany]
