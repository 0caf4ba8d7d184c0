"""A new version arrives whole or not at all, and never in the middle of a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import NETWORK_ERROR
from tests.site.builds import SERVER, build_of, parts_of, rebuild_with_a_server

# Coming back to the tab makes the shell look for a new version. Gives the state in which its install ends.
LOOK_FOR_A_VERSION = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration.waiting) return registration.waiting.state;
  const found = new Promise((resolve) => { registration.onupdatefound = resolve });
  document.dispatchEvent(new Event("visibilitychange"));
  const worker = registration.installing ?? (await found, registration.installing);
  await new Promise((resolve) => { worker.onstatechange = resolve });
  return worker.state;
}"""
_KEPT = """async () => {
  const [name] = await caches.keys();
  return (await (await caches.open(name)).keys()).map(({ url }) => url.split("/").pop());
}"""


@pytest.fixture(scope="module")
def second_site(built_site, tmp_path_factory):
    return rebuild_with_a_server(built_site, tmp_path_factory.mktemp("second") / "site")


def test_an_update_waits_until_it_is_whole_and_every_game_is_left(
    new_device, file_host, built_site, second_site
):
    old, new = build_of(built_site), build_of(second_site)
    device = new_device()
    device.expected_errors = (NETWORK_ERROR,)
    player = device.visit().wait_until_stored()
    table = f"/tables/{player.start('morris', ['human', 'easy'], first=0)['id']}"
    player.play()

    # Half of it arrives, and then the host is gone.
    file_host.sent.clear()
    file_host.folder, last_part = second_site, parts_of(second_site, "pages")[-1]
    file_host.refuses = lambda path: path == last_part
    assert player.tab.evaluate(LOOK_FOR_A_VERSION) == "redundant"
    file_host.stop()
    device.restart()
    player = device.visit().wait_until_stored()
    assert player.version() == old["version"]
    player.click("#unfinished a")
    player.settle()
    assert player.play()["seq"] == 4

    # The rest arrives in mid-game.
    file_host.refuses = lambda path: False
    file_host.start()
    assert player.tab.evaluate(LOOK_FOR_A_VERSION) == "installed"
    assert player.play()["seq"] == 6
    player.tab.reload()
    before = player.settle()
    assert player.version() == old["version"]
    fetched = [name for name, _ in file_host.sent if name.startswith("packs/")]
    assert fetched == parts_of(second_site, "pages")

    # One tab is at the box, while the other still plays.
    other = device.visit_in_another_tab().wait_until_stored()
    assert other.version() == old["version"]
    other.tab.close()

    file_host.stop()
    with player.tab.expect_event("load"):
        player.click("a.back")
    player.wait_until_stored()
    assert player.version() == new["version"]
    player.page.goto(table)
    assert player.settle() == before
    assert player.play()["seq"] == 8
    packs = {name for name in player.tab.evaluate(_KEPT) if not name.startswith("snapshot")}
    assert packs == {pack["id"] for pack in new["packs"].values()}


def test_a_site_with_a_server_sends_friends_there(new_device, file_host, second_site):
    file_host.folder = second_site
    player = new_device().visit()
    expect(player.find("a:text('I have a code')")).to_have_attribute("href", f"{SERVER}/join?lang=en")
    player.take_from_the_box("pig")
    expect(player.find("#play-with-friends")).to_have_attribute("href", f"{SERVER}/games/pig?lang=en")
    expect(player.find("#play-with-friends")).to_be_visible()
