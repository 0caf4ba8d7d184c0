"""Opening and saving files, on the page."""

from playwright.sync_api import expect

from tests.formats.reading import log, only

CLUB = '[White "<b>Dvořák"] [Black "Eva"] 1. e4 e5 2. Jf3 1-0\n[White "Petr"] 1. e4 e5 2. Ke3 *'
# Neither can be done to a browser from outside, so these send the page the events that it would get.
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "club.pdn"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_a_game_is_picked_from_a_file_played_on_and_saved(player):
    page, player.expected_error = player.page, "422"
    page.goto("/")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Open a file").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": "club.pgn", "mimeType": "text/plain", "buffer": CLUB.encode("cp1250")})
    page.get_by_role("button", name="Petr").click()
    expect(page.locator("#file-games li").last).to_contain_text("Move 2, 'Ke3', cannot be played.")
    page.get_by_role("button", name="<b>Dvořák – Eva").click()
    expect(page.locator("#file-state")).to_contain_text("Eva resigns.")
    assert not player.scrolls_sideways()

    page.get_by_role("button", name="Play on from here").click()
    page.wait_for_url("**/tables/*")
    player.settle()
    player.play("b8c6")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Save to a file").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as PGN").click()
    saved = only(download.value.path().read_bytes())
    assert (download.value.suggested_filename, log(saved)) == (
        "chess-b_Dvořák-Eva.pgn",
        ["e2e4", "e7e5", "g1f3", "b8c6"],
    )
    expect(page.locator("#position")).to_have_value(saved.save("position"))


def test_a_backgammon_position_is_pasted_and_copied_with_its_dice_cube_and_score(player):
    page, xgid = player.page, "XGID=-b---BD-B---eE---c-e----B-:1:1:-1:52:2:4:0:7:10"
    page.goto("/")
    page.evaluate(PASTE, xgid)
    page.get_by_role("button", name="Play on from here").click()
    page.wait_for_url("**/tables/*")
    player.settle()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Save to a file").click()
    expect(page.locator("#xgid")).to_have_value(xgid)
    expect(page.locator("#position")).to_have_value("sGfwATDgc/ABMA:EYHqAEAAEAAE")


def test_text_is_pasted_and_a_dropped_game_is_reviewed(player):
    page, player.expected_error = player.page, "422"
    page.route("**/review?*", lambda route: route.fulfill(json={"progress": 1, "done": True}))
    page.goto("/")
    page.evaluate(PASTE, "Dear Eva")
    expect(page.locator("#file-refusal")).to_contain_text("No game was found.")
    page.locator("#pasted").fill("4HPwATDgc/ABMA")
    page.get_by_role("button", name="Open the text").click()
    expect(page.locator("#file-players")).to_have_text("Backgammon")

    page.evaluate(DROP, "1. 11-15 22-18 0-1")
    page.get_by_role("button", name="Review").click()
    expect(page.locator("#review-step")).to_have_text("Step 0 of 3")


def test_a_file_that_a_proxy_refuses_is_not_laid_on_the_server(player):
    page, player.expected_error = player.page, "413"
    page.route(
        "**/api/files?*", lambda route: route.fulfill(status=413, content_type="text/html", body="<h1>")
    )
    page.goto("/")
    page.evaluate(PASTE, "1. e4 e5")
    expect(page.locator("#file-refusal")).to_contain_text("too large for the proxy")
