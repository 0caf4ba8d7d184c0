"""The puzzles are solved in a real browser, by hand."""

import re

import pytest
from playwright.sync_api import expect

import stoher
from tests.browser.matchsticks import on_screen, use_tool
from tests.browser.player import DESKTOP, SMALL_PHONE


def solving(number):
    match, actions = stoher.new(number), []
    while not match.over:
        actions.append(match.hint().action)
        match.play(actions[-1])
    return actions


def lying(player):
    return player.settle(after=player.state["seq"])["table"]["matches"]


@pytest.mark.survey("number", range(47, 101), sample=[*range(47, 101, 7), 64])
def test_each_is_solved_with_the_pointer_on_a_small_phone(regular, number):
    player = regular(SMALL_PHONE)
    player.start(f"puzzle-{number}", ["human"])
    assert not player.scrolls_sideways()
    for action in solving(number):
        player.play(action)
    assert player.state["winners"] == [0]
    expect(player.page.locator("#headline")).to_have_text("Solved!")
    assert player.page.locator(".board.round").count() == (number in (64, 71))


@pytest.mark.parametrize(("number", "numbers"), [(57, "12"), (81, "112345678")])
def test_each_kind_of_shape_is_numbered_from_one_and_inside_its_outline(player, number, numbers):
    *before, last = solving(number)
    player.start(f"puzzle-{number}", ["human"], played=before)
    player.play(last)
    assert "".join(sorted(player.page.locator(".numbered").all_text_contents())) == numbers
    assert player.page.evaluate(
        """[...document.querySelectorAll(".numbered")].every(({ x, y }, index) =>
             document.querySelectorAll(".counted")[index]
               .isPointInFill(new DOMPoint(x.baseVal[0].value, y.baseVal[0].value)))"""
    )


def test_a_match_is_moved_by_two_taps_and_leaves_a_ghost(player):
    player.start("puzzle-52", ["human"])
    player.tap("match 1")
    player.page.mouse.click(*on_screen(player, 3, 1.5))
    assert lying(player)[0] == [3, 1, 3, 2]
    expect(player.page.locator(".ghost")).to_have_count(1)
    expect(player.page.locator(".budget")).to_have_text("To go: 1")
    player.play("reset")
    expect(player.page.locator(".ghost")).to_have_count(0)


def test_a_match_slides_by_half_its_length_with_two_taps(player):
    player.start("puzzle-63", ["human"])
    index = player.state["table"]["matches"].index([0, 1, 1, 1])
    player.tap(f"match {index + 1}")
    player.page.mouse.click(*on_screen(player, 1.05, 1.02))
    assert lying(player)[index] == [0.5, 1, 1.5, 1]


def test_a_careless_drop_joins_a_match_rather_than_a_ghost(player):
    player.start("puzzle-59", ["human"], played=["move 1 0.2,0 -0.3,0.866"])
    player.tap("match 2")
    use_tool(player, "right")
    player.page.mouse.click(*on_screen(player, 0.08 + 0.129, 0.483))
    assert lying(player)[1] == [0.2, 0, 0.459, 0.966]


def test_a_match_is_turned_by_its_handle_and_by_the_wheel(regular):
    player = regular(DESKTOP)
    player.start("puzzle-64", ["human"], played=["add 1 0,0 1,0"])
    player.tap("match 1")
    player.drag(on_screen(player, 1, 0), on_screen(player, 0.02, 0.9))
    assert lying(player)[0] == [0, 0, 0, 1]
    player.tap("match 1")
    player.page.mouse.wheel(0, 100)
    expect(player.page.locator(".landing")).to_have_count(1)
    player.page.keyboard.press("Enter")
    x1, _, x2, _ = lying(player)[0]
    assert x2 - x1 == pytest.approx(0.5, abs=0.002)


def test_a_puzzle_is_solved_by_keyboard_alone(player):
    player.start("puzzle-52", ["human"])
    page = player.page
    while not page.locator(".spot:focus").count():
        page.keyboard.press("Tab")
    for lay, laid in [((1, 2, 2, 2), (2, 2, 3, 2)), ((2, 0, 3, 0), (3, 1, 3, 2))]:
        steer(page, lay, lambda: page.locator(":focus").get_attribute("aria-label"))
        page.keyboard.press("Enter")
        if (lay[0] == lay[2]) != (laid[0] == laid[2]):
            page.keyboard.press("e")
        page.keyboard.press("ArrowRight")
        steer(page, laid, lambda: page.locator("#announcer p").last.text_content())
        page.keyboard.press("Enter")
        lying(player)
    assert player.state["winners"] == [0]
    expect(page.get_by_role("log").locator("p").last).to_have_text(
        "{headline} {why}".format_map(player.state["result"])
    )
    expect(page.locator("#headline")).to_be_focused()


@pytest.mark.parametrize("keys", [["ArrowUp"], ["q", "ArrowLeft"]])
def test_the_arrows_bring_a_match_out_of_the_tray(player, keys):
    player.start("puzzle-64", ["human"])
    player.page.locator('[data-spot="match 1"]').focus()
    for key in ["Enter", *keys, "Enter"]:
        player.page.keyboard.press(key)
    assert lying(player)[0]


def steer(page, ends, heard):
    """Press arrows until a screen reader would say that this is the place."""
    for _ in range(12):
        now = [float(number) for number in re.findall(r"-?[\d.]+", heard())[-4:]]
        if now == list(ends):
            return
        across, up = (ends[axis] + ends[axis + 2] - now[axis] - now[axis + 2] for axis in (0, 1))
        sideways, upright = "Right" if across > 0 else "Left", "Up" if up > 0 else "Down"
        page.keyboard.press(f"Arrow{sideways if abs(across) >= abs(up) else upright}")
    pytest.fail(f"The arrows do not lead to {ends}.")


def test_a_near_miss_lights_up_what_was_counted_and_what_is_loose(player):
    player.start("puzzle-82", ["human"], played=["remove 1", "remove 2", "remove 3"])
    table = player.play("remove 4")["table"]
    expect(player.page.locator("#news li").first).to_have_text(f"Not yet. {table['verdict']}")
    expect(player.page.locator(".counted")).to_have_count(len(table["counted"][0]))
    expect(player.page.locator(".at-fault")).to_have_count(len(table["at_fault"]))
    assert table["counted"][0]
    assert table["at_fault"]
    player.tap("match 5")
    expect(player.page.locator("#prompt")).to_contain_text("one match too many")


def test_help_comes_in_steps_and_leaves_the_figure_as_it_was(player):
    player.start("puzzle-60", ["human"])
    page = player.page
    for step, marks, words in [(1, 0, "Leave the spokes alone"), (2, 1, "has to move"), (3, 2, "the arrow")]:
        page.locator("#hint").click()
        expect(page.locator("#prompt")).to_contain_text(f"Hint {step} of 4")
        expect(page.locator("#prompt")).to_contain_text(words)
        expect(page.locator("path.hinted")).to_have_count(marks)
    page.locator("#hint").click()
    expect(page.locator(".ghost")).to_have_count(4)
    page.get_by_role("button", name="Back to my figure").click()
    expect(page.locator(".ghost")).to_have_count(0)
    assert player.ask()["seq"] == 0


def test_a_success_shows_the_other_answers_and_leads_to_the_next_puzzle(player):
    *before, last = solving(60)
    player.start("puzzle-60", ["human"], played=before)
    player.play(last)
    page = player.page
    expect(page.locator("#tally-of-answers")).to_contain_text("You found 1 of 6")
    expect(page.locator("#other-answers button")).to_have_count(6)
    page.locator("#other-answers button:not(.found)").first.click()
    expect(page.locator(".ghost")).to_have_count(4)
    page.locator("#next-puzzle").click()
    expect(page.locator("h1")).to_have_text("6 + 4 = 4")


def test_the_whole_answer_is_not_shown_beside_the_verdict_on_another_figure(player):
    player.start("puzzle-82", ["human"], played=[f"remove {number}" for number in (1, 2, 3, 4)])
    verdict = player.page.locator("#news").get_by_text("Not yet.")
    for step in (1, 2, 3, 4):
        expect(verdict).to_be_visible()
        player.page.locator("#hint").click()
        expect(player.page.locator("#prompt")).to_contain_text(f"Hint {step} of 4")
    expect(verdict).to_be_hidden()
    player.press("resume")
    expect(verdict).to_be_visible()


def test_a_pyramid_built_elsewhere_is_no_new_answer(player):
    shifted = ["add 1 -0.5,-0.5 -0.5,0.5"]
    shifted += ["add 2 -0.5,-0.5 0.366,0", "add 3 -0.5,0.5 0.366,0", "add 4 -0.5,-0.5,0 -0.211,0,0.816"]
    shifted += ["add 5 -0.5,0.5,0 -0.211,0,0.816", "add 6 0.366,0,0 -0.211,0,0.816"]
    player.start("puzzle-64", ["human"], played=shifted)
    expect(player.page.locator("#other-answers button")).to_have_count(2)
    expect(player.page.locator("#other-answers button").first).to_have_class("found")


@pytest.mark.parametrize(("number", "ghosts"), [(52, 2), (64, 0), (82, 4)])
def test_giving_up_offers_the_answer(player, number, ghosts):
    page = player.page
    player.start(f"puzzle-{number}", ["human"])
    page.get_by_role("button", name="Menu").click()
    page.locator("#resignations button").click()
    page.get_by_role("button", name="Yes").click()
    expect(page.locator("#why")).to_have_text("The game ends unfinished.")
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator(".ghost")).to_have_count(ghosts)
    expect(page.locator(".in-the-round .wood-stick")).to_have_count(6 if number == 64 else 0)
