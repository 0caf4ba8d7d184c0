"""With the file host stopped and the browser restarted, the games play from what the device has stored."""

import pytest

from tests.browser.engines import ENGINES


@pytest.mark.parametrize("engine", ENGINES)
def test_the_stored_site_plays(new_device, file_host, engine):
    device = new_device(engine)
    device.visit().wait_until_stored()
    file_host.stop()
    device.restart()
    player = device.visit().wait_until_stored()
    player.start("race", ["human", "easy"])
    player.play_until(lambda state: state["seq"] > 8)
    player.page.screenshot(f"/tmp/me/{engine}.png")
