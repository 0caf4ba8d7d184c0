"""What the house rules of Dice 100 and draughts show at the table."""

from playwright.sync_api import expect

from tests.playing import scripted


def test_kostky_comes_first_in_the_search_and_leads_to_its_preset(player):
    page = player.page
    page.goto("/")
    for typed in ("farkle", "deset tisic", "10 000", "kostky"):
        page.get_by_role("searchbox").fill(typed)
        cards = page.locator("[data-game]:not([hidden])")
        places = cards.evaluate_all("cards => cards.map((card) => [card.offsetTop, card.offsetLeft])")
        first = cards.nth(places.index(min(places)))
        assert first.locator("a").get_attribute("href") == "/games/dice-100?preset=czech"


def test_kostky_says_what_the_picked_dice_are_worth_and_why_they_cannot_be_banked(player):
    match = scripted(
        "dice-100", "111123 152346 1", "roll; bank; roll", preset="czech", target=2000, straight=0
    )
    player.open("dice-100", match.save())
    scene, dice = player.page.locator(".scene"), player.page.locator(".dice-row button")
    expect(scene).to_contain_text("Last round")
    expect(player.page.locator("#offers")).to_contain_text("Bank from 350")
    dice.nth(0).click()
    dice.nth(1).click()
    expect(scene).to_contain_text("Picked: 150")
    dice.nth(2).click()
    expect(scene).to_contain_text("Not all of these score")


def test_a_piece_that_did_not_capture_is_marked_and_a_tap_huffs_it(player):
    options = {"rules": "czech", "huffing": True, "position": "W:Wa1,c3,g1:Bd4,b8,h8"}
    player.start("draughts", ["human", "human"], played=["a1-b2"], **options)
    expect(player.page.locator(".may-remove")).to_have_count(1)
    assert player.play("huff c3")["scores"] == [2, 3]
    expect(player.page.locator(".may-remove")).to_have_count(0)
    assert player.play("d4-e3")["to_move"] == 0
