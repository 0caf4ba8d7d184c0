"""Learning from mistakes, on the page."""

from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.player import PATIENCE, SMALL_PHONE
from tests.browser.test_analysis import settled, tap

# Either of White's rooks mates on the last row. White misses that twice, and is mated.
TWO_MATES = "6k1/r4ppp/r7/8/8/8/1R3PPP/3R2K1 w - - 0 1"
_KEPT = "() => Object.entries(localStorage).filter(([key]) => key.includes('analysis:'))"


def test_a_mistake_is_tried_until_a_good_move_is_found_and_nothing_is_kept(new_player):
    player = new_player(SMALL_PHONE)
    page, card = player.page, player.page.locator("#puzzle")
    player.start(
        "chess", ["human", "human"], played=["g1h1", "a6a1", "h1g1", "a1d1"], position=TWO_MATES, first=0
    )
    page.locator("#start-review").click()
    page.locator("#review-slider").press("End")
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("link", name="Learn from your mistakes").click()
    expect(card).to_have_text("1. Kh1 was played. Find a better move.", timeout=PATIENCE)
    expect(page.locator("#puzzle-number")).to_have_text("1 of 2")
    for secret in ("#gauge", "#lines", "#moves", "#step-on"):
        expect(page.locator(secret)).to_be_hidden()
    kept = page.evaluate(_KEPT)

    for move, told in [
        (("g1", "h1"), "1. Kh1 is the move from the game. Try another."),
        (("d1", "d2"), "1. Rdd2 is not good enough. Try again."),
    ]:
        settled(player)
        tap(player, *move)
        expect(card).to_contain_text(told, timeout=PATIENCE)
    assert axe.violations(page) == []
    tap(player, "b2", "b8")
    expect(card).to_contain_text("Yes! 1. Rb8#", timeout=PATIENCE)
    assert page.evaluate(_KEPT) == kept

    page.reload()
    expect(page.locator("#puzzle-number")).to_have_text("2 of 2")
    page.get_by_role("button", name="Show the answer").click()
    page.get_by_role("button", name="Go on").click()
    expect(card).to_contain_text("Solved: 1 of 2")
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#review")).to_be_visible()
