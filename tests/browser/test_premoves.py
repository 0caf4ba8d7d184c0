"""Moves that are chosen while the turn is elsewhere."""

import pytest
from playwright.sync_api import expect

from tests.browser.children import CHILD, add_the_child
from tests.browser.linked import Linked

PROMOTING = {"position": "7k/4P3/8/8/8/8/8/4K3 b - - 0 1", "first": 1}
CASTLING = {"position": "k7/8/8/8/8/8/8/4K2R b K - 0 1", "first": 1}
RECAPTURE = ("chess", {}, "e2e4 d7d5 b1c3", "c3 e4", "d5e4", "Nxe4")
PROMOTION = ("chess", PROMOTING, "", "e7 e8", "h8h7", "e8=Q")
_CODE_HAS_COME = """async () => {
  await import(new URL("premoves.js", document.querySelector("script[src$='/main.js']").src));
  await new Promise((resolve) => setTimeout(resolve));
}"""


def switch_on(player):
    player.activate("#premoves")
    player.page.evaluate(_CODE_HAS_COME)


def waiting(player, game, played="", **options):
    table = Linked(player, game, **options)
    switch_on(player)
    if played:
        table.play(*played.split())
    return table


def tap(player, places):
    for place in places.split():
        player.tap(place)


def marks(player):
    return len(player.read(".premove"))


@pytest.mark.survey(
    ("game", "options", "played", "taps", "reply", "made"),
    [
        RECAPTURE,
        PROMOTION,
        ("morris", {"first": 0}, "a1", "d2", "g7", "d2"),
        ("chess", CASTLING, "", "e1 h1", "a8a7", "O-O"),
        ("draughts", {"position": "W:W24,32:B6,10,19", "first": 1}, "", "10 19", "24x15", "10x19"),
    ],
    sample=[RECAPTURE, PROMOTION],
)
def test_a_premove_is_marked_and_played_when_the_turn_comes(player, game, options, played, taps, reply, made):
    table = waiting(player, game, played, **options)
    tap(player, taps)
    assert marks(player) == len(taps.split())
    table.wait_for_seq(table.send(reply) + 1)
    assert (table.notation()[-1], marks(player)) == (made, 0)


def test_the_piece_that_has_just_moved_can_be_dragged_on_at_once_but_a_double_tap_does_nothing(new_player):
    player = new_player(pace="fast")
    player.page.add_init_script("performance.now = () => 0")  # Every tap comes at once after the last.
    table = waiting(player, "chess")
    tap(player, "e2 e4")
    table.wait_for_seq(1)
    tap(player, "e4")
    assert marks(player) == 0
    player.drag(player.centre("e4"), player.centre("d5"))
    assert marks(player) == 2


def test_a_premove_is_cancelled_in_three_ways_and_dropped_if_it_is_not_legal(player):
    table, page = waiting(player, "chess", "e2e4"), player.page
    for cancel in (
        lambda: player.tap("a5"),
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(*player.centre("a5"), button="right"),
    ):
        player.drag(player.centre("g1"), player.centre("f3"))
        assert marks(player) == 2
        cancel()
        assert marks(player) == 0
    for place in ("e4", "e5"):
        page.locator(f"[data-spot={place}]").press("Enter")
    assert marks(player) == 2
    table.play("e7e5")
    assert (table.notation(), marks(player)) == (["e4", "e5"], 0)
    expect(page.locator("#prompt")).to_have_text("Choose a piece, and then where it goes.")


@pytest.mark.survey
def test_a_piece_that_is_chosen_or_carried_when_the_turn_comes_stays_in_the_hand(player):
    table, mouse = waiting(player, "chess", "e2e4"), player.page.mouse
    player.tap("g1")
    table.play("e7e5")
    player.tap("f3")
    table.wait_for_seq(3)
    mouse.move(*player.centre("f1"))
    mouse.down()
    mouse.move(*player.centre("c4"), steps=2)
    table.play("b8c6")
    mouse.up()
    table.wait_for_seq(5)
    assert table.notation() == ["e4", "e5", "Nf3", "Nc6", "Bc4"]


@pytest.mark.survey
def test_a_premove_that_closes_a_mill_waits_for_the_choice_of_a_man(player):
    table = waiting(player, "morris", "a1 b2 a4", first=0)
    player.tap("a7")
    table.play("b4")
    player.tap("b2")
    table.wait_for_seq(5)
    assert table.notation()[-1] == "a7xb2"


def test_a_premove_is_sent_while_the_opponents_move_is_still_being_acted_out(new_player):
    player = new_player(pace="slow")
    table = waiting(player, "chess", position="7k/8/8/8/8/8/4P3/4K3 b - - 0 1", first=1)
    tap(player, "e2 e4")
    # With no timers, the move is acted out for ever. Only the short wait for a frame is let through.
    player.page.evaluate(
        "() => { const timer = setTimeout; setTimeout = (run, delay) => delay > 200 || timer(run) }"
    )
    with player.page.expect_response("**/actions*"):
        table.send("h8h7")
    assert (table.notation(), player.page.get_attribute("#table", "data-seq")) == (["Kh7", "e4"], "0")


def test_without_the_setting_a_touch_out_of_turn_does_nothing(player):
    table = Linked(player, "chess", first=1)
    tap(player, "e7 e5")
    assert marks(player) == 0
    table.play("e2e4")
    assert table.notation() == ["e4"]


def test_a_small_child_has_no_premoves_even_with_the_setting(player):
    add_the_child(player)
    player.page.evaluate("localStorage['stoher:premoves'] = 'true'")
    table = Linked(player, "chess", (CHILD, None), first=1)
    player.wait_for(".with-child")
    player.page.evaluate(_CODE_HAS_COME)
    tap(player, "e7 e5")
    table.play("e2e4")
    assert table.notation() == ["e4"]


def test_a_clock_switches_premoves_on_and_a_premove_takes_no_time(player):
    table = Linked(player, "chess", clock={"seconds": 180, "increment": 2})
    player.page.evaluate(_CODE_HAS_COME)
    table.play("e2e4")
    tap(player, "g1 f3")
    with player.page.expect_request("**/actions*") as sent:
        table.send("e7e5")
    assert sent.value.post_data_json == {"seq": 2, "action": "g1f3", "thought": 0}
