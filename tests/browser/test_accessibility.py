"""One of each kind of page before axe-core, play by keyboard alone, and zoom."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import AXE, violations
from tests.browser.households import DROP, move_in, saved_family
from tools import programs

# What a laptop and a phone leave of their screens at 200%.
ZOOMED = [{"width": 640, "height": 400}, {"width": 320, "height": 480}]
# Notes the last announcement in each frame that is drawn while nothing has the focus.
WATCH_THE_FOCUS = """() => {
  window.adrift = [];
  const look = (focused = document.activeElement) => {
    if (focused === document.body || !focused.checkVisibility()) adrift.push(announcer.lastChild.textContent);
    requestAnimationFrame(() => look());
  };
  look();
}"""


@pytest.fixture
def audit():
    if not AXE.exists():
        (pytest.fail if programs.REQUIRED else pytest.skip)("axe-core is not installed. Run: npm ci")

    def check(player):
        assert violations(player.page) == []

    return check


def tab_to(page, selector, key="Tab"):
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    pytest.fail(f"Tab does not lead to {selector}.")


def test_axe_finds_what_is_wrong(player, audit):
    player.page.goto("/join")
    player.page.locator("#join h1").evaluate("heading => { heading.style.color = 'var(--line)' }")
    assert [found.split()[0] for found in violations(player.page)] == ["color-contrast"] * 2


@pytest.mark.parametrize(
    "path", ["/games/ludo", "/daily", "/pad", "/join", "/nowhere", "/print", "/print/sheets", "/lab"]
)
def test_a_plain_page_is_accessible_and_can_be_zoomed(player, audit, path):
    player.expected_error = "404"
    player.page.goto(path)
    # The other leaves are more of the same.
    player.page.evaluate("for (const leaf of document.querySelectorAll('.leaf ~ .leaf')) leaf.remove()")
    player.page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
    audit(player)
    player.page.set_viewport_size(ZOOMED[1])
    assert not player.scrolls_sideways()


def test_the_box_and_the_opening_of_a_file_are_accessible(player, audit):
    page = player.page
    page.goto("/")
    page.set_viewport_size(ZOOMED[1])
    assert not player.scrolls_sideways()
    page.evaluate("for (const card of document.querySelectorAll('.cards > li + li')) card.remove()")
    audit(player)
    page.get_by_role("button", name="Menu").click()
    audit(player)
    page.get_by_role("button", name="Open a file").click()
    page.locator("#pasted").fill('[White "Ada"] 1. e4 e5 1-0\n[White "Bo"] 1. d4 *')
    audit(player)
    page.get_by_role("button", name="Open the text").click()
    expect(page.locator("#file-games")).to_be_visible()
    audit(player)
    page.get_by_role("button", name="Ada").click()
    expect(page.locator("#file-game")).to_be_visible()
    audit(player)


def test_the_evening_is_accessible(player, audit):
    page = player.page
    page.goto("/evening")
    for name in ("Ada", "Bo"):
        page.locator("#newcomer").fill(name)
        page.keyboard.press("Enter")
    audit(player)
    page.locator("#propose").click()
    audit(player)


def test_the_familys_pages_are_accessible(player, audit):
    page = player.page
    move_in(page)
    player.wait_for(".tallies li")
    audit(player)
    player.activate("#family button")
    audit(player)
    player.activate("#show-devices")
    player.wait_for("#device-list li")
    audit(player)
    page.keyboard.press("Escape")
    page.evaluate(DROP, list(saved_family().encode()))
    player.wait_for("#merging li")
    audit(player)
    page.goto(player.read(".glimpse", "href")[0])
    player.wait_for("[data-state]")
    # The rest are more of the same.
    page.evaluate("for (const game of document.querySelectorAll('li + [data-state=untried]')) game.remove()")
    page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
    audit(player)
    page.goto("/history?game=pig")
    player.wait_for(".entry")
    audit(player)


def test_a_table_is_accessible_from_its_invitation_to_its_review(player, audit):
    page = player.page
    player.start("pig", ["human", "human"], real_dice=True, first=0, target=10)
    for way in (["Invite"], ["Rules"], ["Menu"], ["Menu", "Who sits where"], ["Menu", "Resign: Player 1"]):
        for name in way:
            page.get_by_role("button", name=name).last.click()
        if way == ["Invite"]:
            expect(page.locator("#way-to-table *").first).to_be_attached()
        audit(player)
        page.keyboard.press("Escape")
    player.press("roll")
    expect(page.locator("#real-dice")).to_be_visible()
    audit(player)
    page.keyboard.press("6")
    page.keyboard.press("Enter")
    player.settle(after=0)
    player.play("roll", dice="6")
    player.play_to_the_end()
    audit(player)
    page.get_by_role("button", name="Review").click()
    expect(page.locator("#review-chart")).to_be_visible()
    audit(player)


@pytest.mark.survey(
    "game", ["backgammon", "yacht", "hooligan", "everest", "puzzle-52"], sample=["backgammon", "yacht"]
)
def test_a_face_is_accessible_and_can_be_zoomed(regular, audit, game):
    player = regular(tips=True)
    player.start(game, ["human"] * (2 if game in ("backgammon", "everest") else 1))
    player.play_until(lambda state: state["actions"] != ["roll"])
    audit(player)
    for screen in ZOOMED:
        player.page.set_viewport_size(screen)
        player.page.locator("#undo").scroll_into_view_if_needed()
        expect(player.page.locator("#undo")).to_be_in_viewport(ratio=1)
        assert not player.scrolls_sideways()


def test_a_board_game_is_won_by_keyboard_alone_and_spoken(player):
    page = player.page
    player.start("chess", ["human", "human"], position="7k/8/6K1/8/8/8/8/R7 b - - 0 1")
    tab_to(page, ".spot")
    page.evaluate(WATCH_THE_FOCUS)
    to_the_corner = ["ArrowLeft"] * 7 + ["ArrowDown"] * 7
    moves = [["Enter", "ArrowLeft", "Enter"], [*to_the_corner, "Enter", *["ArrowUp"] * 7, "Enter"]]
    for seq, keys in enumerate(moves):
        for key in keys:
            page.keyboard.press(key)
        player.settle(after=seq)
    assert page.get_by_role("log").locator("p").all_text_contents() == [
        "Player 2 to play. Choose a piece, and then where it goes.",
        "Choose where it goes.",
        "Player 2 moves the king to g8.",
        "Player 1 to play. Choose a piece, and then where it goes.",
        "Choose where it goes.",
        "Player 1 moves the rook to a8.",
        "Checkmate!",
        "Player 1 wins! Checkmate: the king is attacked, and has no escape.",
    ]
    expect(page.locator("#headline")).to_be_focused()
    assert page.evaluate("adrift") == []


def test_a_dice_game_is_played_by_keyboard_alone_and_spoken(regular):
    """At a pace that leaves time for frames to be drawn in the middle of a move."""
    player = regular(pace="fast")
    page = player.page
    player.start("yacht", ["human", "human"], real_dice=True, first=0)
    tab_to(page, '[data-action="roll"]')
    page.evaluate(WATCH_THE_FOCUS)

    def throw(faces):
        page.keyboard.press("Enter")
        expect(page.locator("#real-dice")).to_be_visible()
        page.keyboard.type(faces)
        page.keyboard.press("Enter")
        player.settle(after=player.state["seq"])

    throw("66662")
    for key in ["Space", "ArrowRight"] * 4:
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="6", pressed=True)).to_have_count(4)
    page.keyboard.press("ArrowUp")
    expect(page.locator(".sheet-box:focus")).to_have_count(1)
    tab_to(page, "#offers button")
    throw("6")
    expect(page.get_by_role("button", name="Write 50")).to_be_focused()
    page.keyboard.press("Enter")
    assert player.settle(after=2)["scores"] == [50, 0]
    assert page.get_by_role("log").locator("p").all_text_contents() == [
        "Player 1 to play. Throw the five dice.",
        "Player 1 throws 6, 6, 6, 6 and 2.",
        "Player 1 to play. Pick dice to keep and throw again, or choose a box. 2 throws left.",
        "Player 1 keeps 6, 6, 6 and 6; throws 6.",
        "Player 1 to play. Pick dice to keep and throw again, or choose a box. 1 throw left.",
        "Player 1 fills Yacht: 50 points.",
        "Player 2 to play. Throw the five dice.",
    ]
    expect(page.locator('[data-action="roll"]')).to_be_focused()
    assert page.evaluate("adrift") == []
