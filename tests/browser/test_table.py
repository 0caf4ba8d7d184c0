"""What every table does, whatever the game."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.player import NETWORK_ERROR
from tests.running import running_server


def test_names_stay_text_and_a_reload_loses_nothing(player):
    name = '<img src=x onerror="alert(1)">'
    player.sit_down("morris", ["human", "human"], [name])
    player.play("d2")
    player.page.reload()
    expect(player.page.locator("#news li").first).to_have_text(f"{name} places a man on d2.")
    player.page.goto("/")
    player.page.get_by_role("link", name=name).click()
    player.page.wait_for_url("**/tables/*")
    assert player.settle()["seq"] == 1


def test_undo_resign_review_and_again(player):
    page = player.page
    player.sit_down("morris", ["human", "easy"], ["Eva"], flying=True)
    player.play("d2")
    page.locator("#undo").click()
    assert player.settle(after=2)["table"]["men"] == [[], []]
    player.play("a1")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Yes").click()
    expect(page.locator("#headline")).to_have_text("Chick wins!")

    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="One step on").click()
    expect(page.locator("#review-step")).to_have_text("Step 1 of 3")
    expect(page.locator("#news li").first).to_have_text("Eva places a man on a1.")
    page.get_by_role("button", name="Done").click()

    with page.expect_navigation():
        page.get_by_role("button", name="Again").click()
    again = player.settle()
    assert (again["seq"], again["names"], again["options"]["flying"]) == (0, ["Eva", "Chick"], True)


def test_the_rules_open_over_the_game(player):
    player.sit_down("pig", target=30)
    player.page.get_by_role("button", name="Rules").click()
    rules = player.page.locator("dialog[open] .rules")
    expect(rules).to_contain_text("The first player to bank 30 points wins.", use_inner_text=True)
    expect(rules).not_to_contain_text("series", use_inner_text=True)
    player.page.keyboard.press("Escape")
    assert player.play("roll")["seq"] > 0


def test_the_computers_play_can_be_skipped(new_player):
    page = new_player(pace="slow").page
    page.goto("/games/pig")
    page.locator("summary").click()
    page.locator("#seats select").first.select_option("easy")
    page.get_by_label("Points to win").fill("30")
    page.locator("#play").click()
    page.get_by_role("button", name="Skip ahead").click()
    expect(page.locator("#headline")).to_contain_text("wins!")


def test_another_browser_only_watches(new_player):
    player, visitor = new_player(), new_player()
    player.sit_down("morris", ["human", "human"])
    visitor.page.goto(player.page.url)
    expect(visitor.page.locator("#prompt")).to_contain_text("You are watching")
    player.play("d2")
    expect(visitor.page.locator("#turn")).to_have_text("Player 2 to play")


def test_the_page_comes_back_by_itself_after_a_restart(new_player, tmp_path):
    with running_server(tmp_path) as first:
        player = new_player(url=first.url)
        player.expected_error = NETWORK_ERROR
        player.sit_down("morris", ["human", "easy"])
        player.play("d2")
    expect(player.page.locator("#offline")).to_be_visible()
    with running_server(tmp_path, urlsplit(first.url).port):
        expect(player.page.locator("#offline")).to_be_hidden()
        assert player.play()["seq"] == 4
        player.page.close()


def test_the_second_half_of_a_double_tap_is_ignored(new_player):
    player = new_player(pace="fast")
    player.page.add_init_script("performance.now = () => 0")  # Every tap comes at once after the last.
    player.sit_down("puzzle-82")
    middle = player.centre("match 2")
    player.page.mouse.click(*middle)
    player.settle(after=0)
    player.page.mouse.click(*middle)
    assert player.play("remove 5")["table"]["left_to_remove"] == 2


def test_a_double_tap_does_not_answer_the_question_that_it_opens(new_player):
    player = new_player(pace="fast")
    page = player.page
    page.add_init_script("performance.now = () => 0")
    player.start("morris", ["human", "human"])
    page.get_by_role("button", name="Menu").click()
    page.locator("#confirm .primary").evaluate("yes => { yes.style.cssText = 'position: fixed; inset: 0' }")
    page.locator("#delete").dblclick()
    expect(page.locator("#confirm")).to_be_visible()


def test_a_finger_presses_a_button_once_and_leaves_no_ring(new_player):
    player = new_player(has_touch=True)
    page = player.page
    player.start("yacht", ["human"])
    page.tap('#offers [data-action="roll"]')
    player.settle(after=0)
    page.locator(".kept-dice button").first.tap()
    expect(page.locator('.kept-dice [aria-pressed="true"]')).to_have_count(1)
    page.tap('[data-opens="rules"]')
    expect(page.locator("#rules :focus")).to_have_css("outline-style", "none")
    page.keyboard.press("Shift")
    expect(page.locator("#rules :focus")).to_have_css("outline-style", "solid")


def test_a_move_shows_before_the_server_has_it_and_goes_back_if_it_is_lost(player):
    page, held = player.page, []
    player.expected_error = "ERR_FAILED"
    player.start("morris", ["human", "human"], first=0)
    on_a1 = page.locator('#face g[style="translate: -300px 300px;"]')
    page.route("**/actions?*", lambda route: held.append(route))
    with page.expect_request("**/actions?*"):
        player.tap("a1")
    expect(on_a1).to_have_count(1)
    held[0].abort()
    expect(on_a1).to_have_count(0)
    page.unroute_all()
    assert player.play("a1")["seq"] == 1


def test_undo_first_takes_back_a_half_made_move(player):
    player.sit_down("morris", ["human", "human"])
    for point in ("a1", "b2", "d1", "d2"):
        player.play(point)
    player.tap("g1")
    expect(player.page.locator("#prompt")).to_contain_text("A mill!")
    player.page.locator("#undo").click()
    expect(player.page.locator("#prompt")).to_contain_text("Place a man")
    assert player.ask()["seq"] == 4


def test_real_dice_are_tapped_in_and_can_be_corrected(player):
    player.sit_down("yacht", ["human", "easy"], first=0, real_dice=True)
    player.press("roll")
    player.tap_in(6, 6, 6)
    expect(player.page.locator("#how-many")).to_have_text("Tap in 2 more dice first.")
    player.tap_in(6, 1, 1, confirm=False)
    expect(player.page.locator("#how-many")).to_contain_text("That is all the dice.")
    player.page.get_by_role("button", name="Erase the last die").click()
    player.tap_in(2)
    assert player.settle(after=0)["table"]["dice"] == [6, 6, 6, 6, 2]
    player.page.locator("#undo").click()
    player.settle(after=1)
    player.play("roll", dice=[6, 6, 6, 6, 6])
    assert player.play("score yacht")["scores"][0] == 50
    assert player.state["table"]["sheets"][1], "the computer throws its own"


def test_a_throw_is_typed_and_confirmed_by_keyboard_and_closing_the_pad_sends_nothing(player):
    page = player.page
    player.start("pig", ["human", "human"], real_dice=True, first=0)
    for keys in (["1", "Escape"], ["2", "Backspace", "5", "Enter"]):
        page.locator('#table[aria-busy="false"] #offers .primary').click()
        expect(page.locator("#real-dice")).to_be_visible()
        for key in keys:
            page.keyboard.press(key)
    player.settle(after=0)
    assert [step["dice"] for step in player.ask("/record")["log"]] == [[5]]


def test_the_tally_counts_each_face(player):
    player.start("yacht", ["human"])
    dice = player.play("roll")["table"]["dice"]
    player.page.get_by_role("button", name="Menu").click()
    expect(player.page.locator("#tally li")).to_have_text([str(dice.count(face)) for face in range(1, 7)])


def test_hints_that_are_switched_off_stay_off(player):
    page = player.page
    player.start("puzzle-82", ["human"])
    page.get_by_role("button", name="Menu").click()
    with page.expect_response("**/hints?*"):
        page.get_by_label("Hints at this table").uncheck()
    page.keyboard.press("Escape")
    player.settle()
    made = []
    page.route("**/api/tables?*", lambda route: made.append(route.continue_()))
    for onward in ("#again", "#next-puzzle"):
        player.play_to_the_end()
        expect(page.locator("#tally-of-answers")).not_to_be_empty()
        with page.expect_navigation():
            page.locator(onward).evaluate("button => [button.click(), button.click()]")
        assert player.settle()["hints"] is False
    assert len(made) == 1, "a double tap makes one table"
    assert player.sit_down("morris")["hints"] is False


WAKE_LOCK = """
  window.locks = [];
  const request = async () => {
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = async () => lock.dispatchEvent(new Event("release"), (lock.released = true));
    locks.push(lock);
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


def test_the_screen_stays_awake_until_the_game_is_over(new_player):
    """test_friends.py plays over plain HTTP, where a browser has no lock."""
    player = new_player()
    page, released = player.page, "locks.map((lock) => lock.released)"
    page.add_init_script(WAKE_LOCK)
    player.start("pig", ["human", "human"], real_dice=True, target=2, first=0)
    player.play("roll", dice=[6])
    assert page.evaluate(released) == [False]
    page.evaluate("locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange')))")
    assert page.evaluate(released) == [True, False]
    player.play("hold")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(released) == [True, True]


def test_one_game_of_a_match_is_given_up_and_the_match_goes_on(player):
    page = player.page
    player.sit_down("backgammon", ["human", "human"], ["Eva", "Jan"], match_to=5)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Give up this game").first.click()
    page.get_by_role("button", name="A gammon: 2 points").click()
    state = player.settle(after=0)
    assert (state["scores"], state["over"]) == ([0, 2], False)
    assert [event["text"] for event in state["events"]] == ["Jan scores 2 points. Eva gives up this game."]
