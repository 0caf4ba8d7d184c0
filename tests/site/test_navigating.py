"""The shell's frames behave as pages do."""

import pytest
from playwright.sync_api import expect


def finish_a_game(player):
    player.start("pig", ["human", "human"], real_dice=True, target=2, first=0)
    player.play("roll", dice=[6])
    return player.play("hold")


def switch_language(player, language):
    player.click('[data-opens="menu"]')
    player.click(f'#menu [hreflang="{language}"]')
    player.wait_for(f'html[lang="{language}"]')


def test_back_and_forward_go_through_the_pages_and_find_the_box_as_it_was_left(player):
    tab = player.tab
    player.find("[name=search]").fill("morris")
    player.take_from_the_box("morris")
    player.click("#play")
    player.settle()
    state = player.play()
    expect(tab).to_have_title("● Your turn · Nine men’s morris · A hundred games")

    tab.go_back()
    player.wait_for("#set-up")
    tab.go_back()
    expect(player.find("[name=search]")).to_have_value("morris")
    expect(tab).to_have_title("A hundred games")
    player.wait_for("#unfinished li")
    tab.go_forward()
    player.wait_for("#set-up")
    tab.go_forward()
    assert player.settle() == state


def test_a_link_to_nothing_says_so_and_leads_to_the_box(player):
    nothing, no_game = "There is nothing at this address.", "That game is not on this device."
    for path, told in [
        ("/nowhere", nothing),
        ("/games/poker", nothing),
        ("/join", nothing),
        ("/%", nothing),
        ("/tables/0123456789abcdef01234567", no_game),
        ("/tables", no_game),
    ]:
        player.page.goto(path)
        expect(player.find("main p")).to_contain_text(told)
    player.click("main a")
    player.wait_for("#box")


@pytest.mark.survey
def test_the_language_is_switched_in_mid_game_and_in_review_and_is_kept(device, player):
    player.start("morris", ["human", "human"], ["Eva", "Jan"], first=0)
    player.play("d2")
    switch_language(player, "cs")
    assert player.settle()["seq"] == 1
    expect(player.find("#news li").first).to_contain_text("Eva pokládá")

    finish_a_game(player)
    player.click("#start-review")
    player.wait_for("#review-chart:not([hidden])")
    player.click("#review-forward")
    expect(player.find("#review-step")).to_have_text("Krok 1/2")
    switch_language(player, "en")
    expect(player.find("#review-step")).to_have_text("Step 1 of 2")
    switch_language(player, "cs")
    expect(device.visit().find("h1")).to_have_text("Sto her")


def test_python_does_not_start_again_between_games(device):
    started = []
    device.close_tab()
    device.tab.on("worker", lambda worker: started.append(worker))
    player = device.visit()
    for game in ("morris", "chess", "puzzle-59"):
        player.take_from_the_box(game)
        player.click("#play")
        player.settle()
        player.play()
        player.click("a.back")
    assert started == player.tab.workers
    assert len(started) == 2


@pytest.mark.survey
def test_a_rematch_and_a_deleted_table_lead_on(player):
    first = finish_a_game(player)["id"]
    player.click("#again")
    player.wait_for('#table[data-seq="0"]')
    second = player.settle()["id"]
    assert second != first
    player.click('[data-opens="menu"]')
    player.click("#delete")
    player.find('#confirm [value="yes"]').click()
    player.wait_for("#box")
    player.page.goto(f"/tables/{second}")
    expect(player.find("main p")).to_contain_text("That game is not on this device.")
