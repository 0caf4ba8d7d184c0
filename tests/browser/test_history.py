"""Finding a finished game again."""

import re

from playwright.sync_api import expect

import stoher
from tests.browser.households import EVA, FINISHED, move_in


def test_the_newest_game_comes_first_with_its_result_marks_file_and_review(player):
    page = player.page
    page.route("**/review?*", lambda route: route.fulfill(json={"progress": 1, "done": True}))
    move_in(page)
    page.get_by_role("link", name="Games we have played").click()
    newest = page.locator(".entry").first
    expect(newest.locator("header")).to_have_text(f"Pig{EVA} wins!")
    expect(newest.locator(".played-by li")).to_have_text([f"<{EVA}6", "Fox0"])
    expect(newest.locator(".animal")).to_have_attribute("data-level", "hard")
    expect(newest.locator(".marks li")).to_have_text(["With hints", "Real dice"])
    # The men that are left are no score.
    expect(page.locator("[data-game=morris] .played-by").first.locator("b")).to_have_count(0)

    with page.expect_download() as download:
        newest.get_by_role("button", name="File").click()
    assert list(stoher.load(download.value.path().read_text(encoding="utf-8")).scores) == [6, 0]
    newest.get_by_role("button", name="Review").click()
    expect(page.locator("#review-step")).to_be_visible()


def test_games_are_paged_and_chosen_by_person_and_by_game(player):
    page = player.page
    entries = page.locator(".entry")
    page.goto("/history")
    expect(page.locator("#no-games")).to_have_text("Every game that you finish will be here.")
    move_in(page)
    page.goto("/history")
    expect(entries).to_have_count(20)
    page.get_by_role("button", name="Show more").click()
    expect(entries).to_have_count(FINISHED)
    expect(page.locator("#more")).to_be_hidden()
    expect(entries.nth(20).locator("button").first).to_be_focused()

    page.get_by_label("Whose games").select_option(label="Without a name")
    expect(entries.locator("h3")).to_have_text(["Chicago"])
    page.get_by_label("Which game").select_option("pig")
    expect(page.locator("#no-games")).to_have_text("No finished game fits that.")
    page.get_by_label("Whose games").select_option(label=EVA)
    expect(page).to_have_url(re.compile(r"/history\?person=\w+&game=pig$"))
    page.reload()
    expect(entries).to_have_count(1)
    expect(page.locator("option:checked")).to_have_text([EVA, "Pig"])

    page.goto("/history?game=daily-yacht")
    expect(entries.locator("header")).to_have_text(["Daily Yacht5 January 2026 · Given up"])
