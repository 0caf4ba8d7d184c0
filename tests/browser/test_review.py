"""Looking back at a game, on the page."""

from playwright.sync_api import expect

from tests.browser.player import SMALL_PHONE


def test_a_review_shows_the_chances_a_mistake_with_its_better_move_and_the_luck(player):
    page = player.page
    player.start("ship-captain-crew", ["human", "human"], ["Eva", "<b>Petr"], real_dice=True, first=0)
    player.play("roll", dice=[6, 5, 4, 6, 1])
    player.play("stand")
    player.play("roll", dice=[6, 5, 4, 6, 6])
    player.play("stand")

    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Next mistake").click()
    expect(page.locator("#review-step")).to_have_text("Step 1 of 4")
    expect(page.locator("#review-chart polyline")).to_have_count(2)
    expect(page.locator("#review-note .better")).to_contain_text("Keep 6, and throw the rest")
    expect(page.locator("#face [aria-pressed=true]")).to_have_count(1)
    assert not player.scrolls_sideways()

    page.get_by_role("button", name="Was it luck?").click()
    expect(page.locator("#luck-verdict")).to_contain_text("<b>Petr plays better, but the dice count for more")


def test_the_chances_of_four_players_fit_a_small_phone(regular):
    player = regular(SMALL_PHONE)
    player.start("pig", ["human"] * 4, real_dice=True, target=2, first=0)
    player.play("roll", dice=[6])
    player.play("hold")

    player.page.get_by_role("button", name="Review").click()
    expect(player.page.locator("#review-chances .badge")).to_have_count(4)
    assert not player.scrolls_sideways()


def test_a_reload_and_the_other_language_stay_at_the_same_step(player):
    page = player.page
    player.start("pig", ["human", "human"], real_dice=True, target=2, first=0)
    player.play("roll", dice=[6])
    player.play("hold")
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="One step on").click()
    page.reload()
    expect(page.locator("#review-step")).to_have_text("Step 1 of 2")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Česky").click()
    expect(page.locator("#review-step")).to_have_text("Krok 1/2")
    page.locator("#review-done").click()
    page.reload()
    expect(page.locator("#ending")).to_be_visible()
    expect(page.locator("#review")).to_be_hidden()
