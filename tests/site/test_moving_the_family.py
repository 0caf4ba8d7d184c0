"""A family goes from a server to the static site in its file, and comes back from a cleared browser."""

from playwright.sync_api import expect

from tests.browser.conftest import opened
from tests.running import running_server


def resign(find):
    """The first seat does."""
    find('[data-opens="menu"]').click()
    find("#resignations button").first.click()
    find('#confirm [value="yes"]').click()
    expect(find("#ending")).to_be_visible()


def save_everything(player, tab, find):
    player.page.goto("/family")
    with tab.expect_download() as download:
        find("#save-everything").click()
    return {
        "name": download.value.suggested_filename,
        "mimeType": "",
        "buffer": download.value.path().read_bytes(),
    }


def open_in_the_box(player, file):
    player.from_the_menu("#open-a-file")
    with player.tab.expect_file_chooser() as chooser:
        player.find("#choose-file").click()
    chooser.value.set_files(file)
    player.find("#merge").click()
    expect(player.find("#merging-state")).to_contain_text("Done.")


def test_every_figure_is_right_after_a_move_and_a_restoring(browser, one_chromium, player, tmp_path):
    with running_server(tmp_path) as server:
        at_the_server = opened(browser, server.url)
        page = at_the_server.page
        with page.context:
            at_the_server.sit_down("morris", ["human", "human"], ["Táta", "Babička"])
            resign(page.locator)
            from_the_server = save_everything(at_the_server, page, page.locator)

    open_in_the_box(player, from_the_server)
    for names in (["Táta", "Babička"], ["Babička", "Táta"]):
        player.start("morris", ["human", "human"], names)
        resign(player.find)
    from_the_site = save_everything(player, player.tab, player.find)

    one_chromium.close_tab()
    one_chromium.forget_games()
    player = one_chromium.visit("/family")
    expect(player.find("#keeping-title + p")).to_contain_text("on this device")
    expect(player.find("#show-devices")).to_be_hidden()
    player.page.goto("/")
    open_in_the_box(player, from_the_site)
    expect(player.find("#merging-holds li")).to_have_text(["Táta and Babička", "3 finished games"])
    player.page.goto("/family")
    expect(player.find(".figures")).to_have_text(["1 win · 0 puzzles solved", "2 wins · 0 puzzles solved"])
    expect(player.find(".tallies li")).to_have_text(["Táta 1 : 2 Babička"])

    player.find(".glimpse").last.click()
    expect(player.find("[data-state=won] a")).to_have_accessible_name("Nine men’s morris: 3 games, 2 wins")
    player.find("#own-history").click()
    player.find("#game").select_option("morris")
    assert player.tab.url.endswith("&game=morris")
    expect(player.find(".entry header p")).to_have_text(["Táta wins!", "Babička wins!", "Babička wins!"])
    player.find(".entry footer button:first-of-type").last.click()
    expect(player.find("#review-step")).to_be_visible()
