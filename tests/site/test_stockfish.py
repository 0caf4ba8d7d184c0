"""Stockfish on the analysis board: fetched only when asked for, kept, and removable."""

import pytest
from playwright.sync_api import expect

from tests.browser.engines import ENGINES
from tests.browser.player import NETWORK_ERROR
from tests.site.builds import rebuild_with_a_server
from tests.site.test_updating import LOOK_FOR_A_VERSION

BOARD = "/analysis/chess"
_SPEAKS = """async (name) => {
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  while (!(text("#engine-name").startsWith(name) && text("#lines li:last-child")))
    await new Promise((resolve) => setTimeout(resolve, 50));
  return [...document.querySelectorAll("#lines button")].map((line) => line.textContent);
}"""


def lines_of(player, engine):
    player.wait_for("#lines")
    return player.page.evaluate(_SPEAKS, engine)


def fetched_of_it(host):
    return [(name, size) for name, size in host.sent if name.startswith("stockfish/")]


def test_a_download_that_fails_is_tried_again_and_kept_until_it_is_removed(device, built_site, monkeypatch):
    monkeypatch.setattr(device, "expected_errors", (NETWORK_ERROR,))
    player = device.visit()
    player.tab.evaluate("() => { localStorage['stoher:engine-lines'] = 'false' }")
    player.page.goto(BOARD)
    player.click("#open-menu")
    player.click("#engine-in-menu:not(:has(span:empty))")
    expect(player.find("#outside-engine span")).to_have_text("The download failed. Are you online?")

    device.tab.context.route(
        "**/stockfish/**",
        lambda route: route.fulfill(path=built_site / route.request.url.removeprefix(device.url)),
    )
    player.click("#fetch-engine")
    player.wait_for("#outside-engine[hidden]")
    device.tab.context.unroute("**/stockfish/**")
    player.show_again()
    player.click("#engine-switch")
    assert all(" 1. " in line for line in lines_of(player, "Stockfish"))
    player.click("#engine-switch")
    player.click("#open-menu")
    player.click("#engine-in-menu")
    expect(player.find("#outside-engine span")).to_have_text("Stockfish is removed from this device.")
    device.check_console()


@pytest.mark.survey
@pytest.mark.parametrize("engine", ENGINES)
def test_it_is_fetched_on_request_and_then_speaks_offline(new_device, file_host, engine):
    device = new_device(engine)
    device.expected_errors = (NETWORK_ERROR,)
    player = device.visit().wait_until_stored()
    player.page.goto(BOARD)
    player.wait_for("#outside-engine:not([hidden])")
    assert fetched_of_it(file_host) == []

    file_host.refuses = lambda path: path.endswith(".wasm")
    [offer] = player.read("#fetch-engine", "textContent")
    player.click("#fetch-engine")
    player.wait_for("#outside-engine span:not([hidden]) + progress[hidden]")
    assert player.read("#outside-engine span", "textContent") == ["The download failed. Are you online?"]

    file_host.sent.clear()
    file_host.refuses = lambda path: False
    player.click("#fetch-engine")
    assert len(lines_of(player, "Stockfish")) == 3
    player.wait_for("#outside-engine[hidden] + *")
    size = sum(dict(fetched_of_it(file_host)).values())
    assert offer == f"Download Stockfish ({size / 1e6:.1f} MB)"

    file_host.stop()
    device.restart()
    player = device.visit(BOARD)
    assert all(" 1. " in line for line in lines_of(player, "Stockfish"))
    assert [each for each in player.fetched() if not each.startswith((player.url, "blob:"))] == []
    player.click("#open-menu")
    player.click("#engine-in-menu")
    lines_of(player, "Our engine")
    assert not any("Stockfish" in name for name in player.tab.evaluate("() => caches.keys()"))
    assert file_host.strays == []


@pytest.mark.survey
def test_it_outlasts_an_update(new_device, file_host, built_site, tmp_path):
    device = new_device()
    device.expected_errors = (NETWORK_ERROR,)
    player = device.visit().wait_until_stored()
    before = player.version()
    player.page.goto(BOARD)
    player.click("#fetch-engine:not(:empty)")
    lines_of(player, "Stockfish")
    expect(player.find("#outside-engine")).to_be_hidden()
    file_host.folder = rebuild_with_a_server(built_site, tmp_path / "second")
    assert player.tab.evaluate(LOOK_FOR_A_VERSION) == "installed"
    file_host.stop()
    device.restart()
    player = device.visit().wait_until_stored()
    assert player.version() != before
    player.page.goto(BOARD)
    lines_of(player, "Stockfish")
