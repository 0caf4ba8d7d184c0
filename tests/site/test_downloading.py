"""The first visit: a slow download, one that is cut off, and a host without HTTPS."""

from collections import Counter
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.player import NETWORK_ERROR, PATIENCE
from tests.site.builds import SERVER, parts_of, rebuild_with_a_server
from tests.site.devices import SitePlayer

# White has over thirty moves, and one of them mates.
MATE_IN_ONE = "6k1/5ppp/8/8/8/2N2N2/1B3PPP/R5K1 w - - 0 1"


def progress_in(player, selector):
    return player.read(selector, "value")[0]


def test_a_download_that_is_cut_off_goes_on_later_and_the_computer_waits_for_it(
    new_device, file_host, built_site
):
    device = new_device()
    device.expected_errors = (NETWORK_ERROR,)
    cut_off = {pack: parts_of(built_site, pack)[2] for pack in ("python", "players")}
    file_host.refuses = lambda path: path in cut_off.values()
    player = device.visit()
    expect(player.find("#offline-status")).to_have_text("The rest will be saved when you are online.")
    early = progress_in(player, "#offline-progress")
    player.take_from_the_box("pig")
    player.click("#play")
    expect(player.find("#refusal")).to_contain_text("This part is not on your device yet.")

    del cut_off["python"]
    device.restart()
    player = device.visit()
    expect(player.find("#offline")).to_have_attribute("data-status", "paused")
    assert 0 < early < progress_in(player, "#offline-progress") < 1
    table = player.call(
        "create_table", game="chess", seats=["best", "human"], options={"position": MATE_IN_ONE}
    )
    player.page.goto(f"/tables/{table['id']}")
    expect(player.find("#readiness")).to_be_visible()
    assert 0 < progress_in(player, "#readiness progress") < 1
    assert player.ask()["seq"] == 0

    cut_off.clear()
    player.come_online()
    assert player.settle()["winners"] == [0]
    assert [step["action"] for step in player.ask("/record")["log"]] == ["a1a8"]
    player.click("a.back")
    expect(player.find("#offline-status")).to_have_text("Ready to play offline")
    fetched = Counter(name for name, _ in file_host.sent if name.startswith("packs/"))
    assert fetched == Counter(f"packs/{part.name}" for part in (built_site / "packs").iterdir())
    assert file_host.strays == []


@pytest.fixture
def gate():
    opened = Event()
    yield opened
    opened.set()


@pytest.mark.survey
def test_over_plain_http_play_waits_for_the_engine_and_the_box_says_that_it_needs_the_internet(
    new_device, file_host, built_site, gate
):
    """Browsers trust localhost as if it had HTTPS, so the host goes by another name."""
    held_back = parts_of(built_site, "python")[2]
    file_host.refuses = lambda path: path == held_back and not gate.wait()
    device = new_device(
        url=file_host.url.replace("127.0.0.1", "box.test"),
        switches=["--host-resolver-rules=MAP box.test 127.0.0.1", "--no-proxy-server"],
    )
    player = device.visit()
    player.find("[name=search]").fill("morris")
    expect(player.find(".cards li:visible")).to_have_count(1)
    player.take_from_the_box("morris")
    player.click("#play")
    expect(player.find(".starting")).to_have_text("Getting the games ready…")
    player.wait_for('.starting progress[value^="0."]')

    gate.set()
    seq = player.settle()["seq"]
    assert player.play()["seq"] == seq + 2
    player.click("a.back")
    expect(player.find("#offline-status")).to_have_text("Here the games play only while you are online.")
    expect(player.find("#unfinished li")).to_have_count(1)
    assert file_host.strays == []


def test_the_site_is_stored_although_the_first_page_was_left_before_it_came(new_device, file_host, gate):
    asked = Event()

    def hold_the_first_page(path):
        if path.endswith("/family.html"):
            asked.set()
            return gate.wait()
        return False

    file_host.refuses = hold_the_first_page
    device = new_device()
    device.tab.goto(f"{file_host.url}#/family", wait_until="commit")
    assert asked.wait(PATIENCE / 1000)
    player = SitePlayer(device.tab, file_host.url)
    player.page.goto("/")
    player.wait_until_stored()
    assert device.tab.workers
    expect(device.tab.locator("iframe")).to_have_count(1)


def test_a_page_that_has_not_arrived_leads_back_to_the_box(new_device, file_host):
    device = new_device()
    device.expected_errors = (NETWORK_ERROR,)
    file_host.refuses = lambda path: path.startswith("packs/")
    player = device.visit()
    player.wait_for('#offline[data-status="paused"]')
    file_host.refuses = lambda path: True
    player.find('[data-game="pig"] a').click()
    device.tab.get_by_role("link", name="Back to the box").click()
    player.find('[data-game="pig"] a').click()
    expect(device.tab.locator("#not-stored")).to_be_visible()
    file_host.refuses = lambda path: path.startswith("packs/")
    device.tab.get_by_role("button", name="Try again").click()
    expect(player.find("#play")).to_be_visible()


@pytest.mark.survey
def test_publishing_again_during_the_first_download_ends_in_the_new_version(
    new_device, file_host, built_site, tmp_path
):
    device = new_device()
    device.expected_errors = (NETWORK_ERROR, "404", "integrity")
    file_host.refuses = lambda path: path in parts_of(built_site, "players")
    player = device.visit()
    player.start("pig", ["human", "human"], first=0)
    before = player.play("roll")
    file_host.folder = rebuild_with_a_server(built_site, tmp_path / "next")
    file_host.refuses = lambda path: False
    player.come_online()
    device.tab.wait_for_function("stoher.offline().status === 'replaced'")
    assert player.ask() == before

    with device.tab.expect_event("load"):
        player.find("a.back").click()
    player.wait_until_stored()
    expect(player.find(f'a[href^="{SERVER}"]')).to_be_attached()
    player.click("#unfinished li a")
    assert player.settle() == before


@pytest.mark.survey
def test_a_download_that_finds_no_room_says_so_and_goes_on_when_there_is_some(new_device, file_host):
    device = new_device()
    device.limit_storage(1)
    player = device.visit()
    expect(player.find("#offline-status")).to_have_text("There is no room to keep the games offline.")
    assert not [name for name, _ in file_host.sent if name == "service-worker.js"]

    device.limit_storage(10**9)
    player.come_back_into_view()
    player.wait_until_stored()
