"""The home screen, the licences, and the accessibility of what only the site has."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.site.devices import SHOWN

_PICTURE_SIZE = """async (address) => {
  const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
  return `${width}x${height}`;
}"""


class FrameAsPage:
    """What axe's runner needs."""

    def __init__(self, tab):
        self.evaluate = tab.locator(SHOWN).element_handle().content_frame().evaluate
        self.emulate_media = tab.emulate_media


@pytest.mark.parametrize(("language", "name"), [("en", "A hundred games"), ("cs", "Sto her")])
def test_the_manifest_and_its_icons_are_there_offline(one_chromium, player, language, name):
    player.page.goto(f"/?lang={language}")
    tab, device = player.wait_until_stored().tab, one_chromium
    found = device.devtools("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["name"], manifest["display"]) == ([], name, "standalone")
    assert (found["manifest"]["startUrl"], found["manifest"]["scope"]) == (device.url, device.url)
    sizes = [tab.evaluate(_PICTURE_SIZE, icon["src"]) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]]
    assert {"192x192", "512x512"} <= set(sizes)
    apple = tab.locator("[rel=apple-touch-icon]").get_attribute("href")
    assert tab.evaluate(_PICTURE_SIZE, apple) == "192x192"


def test_the_browsers_own_offer_to_install_is_used_once_and_then_the_way_is_explained(device, player):
    player.wait_until_stored().tab.evaluate(
        """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
             prompt: async () => { window.prompts = (window.prompts ?? 0) + 1 } }))"""
    )
    player.click("#to-home-screen")
    expect(player.find("#home-screen")).to_be_hidden()
    player.click("#to-home-screen")
    expect(player.find("#elsewhere")).to_be_visible()
    expect(player.find("#on-an-iphone")).to_be_hidden()
    assert player.tab.evaluate("() => prompts") == 1


def test_an_iphone_is_told_of_the_share_button(device):
    device.tab.add_init_script(
        "Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } })"
    )
    player = device.visit().wait_until_stored()
    player.click("#to-home-screen")
    expect(player.find("#on-an-iphone")).to_be_visible()
    expect(player.find("#elsewhere")).to_be_hidden()


@pytest.mark.survey
def test_axe_finds_nothing_in_the_sites_own_parts(player):
    def check(selector):
        expect(player.find(selector).first).to_be_visible()
        assert violations(FrameAsPage(player.tab)) == []

    player.wait_until_stored()
    # The cards are the server's too, and a hundred would take long.
    player.page.evaluate("() => document.querySelectorAll('.cards li + li').forEach((card) => card.remove())")
    check("#to-home-screen")
    player.click("#to-home-screen")
    check("#home-screen")
    player.click("#home-screen .primary")
    player.click(".about a")
    player.find("summary").last.click()
    check("details[open] pre")
    player.page.goto("/games/pig")
    player.click("#play-with-friends")
    check("#why-no-link")
    player.start("pig", ["human", "human"])
    player.page.evaluate("() => dispatchEvent(new CustomEvent('stoher-not-saved'))")
    check("#not-saved")
