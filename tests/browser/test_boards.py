"""What is particular to each board."""

import re
from operator import itemgetter

import pytest
from playwright.sync_api import expect

import stoher
from tests.browser.player import DESKTOP

TWO = ["human", "human"]


def test_chess_promotes_by_a_picker_and_lists_moves_in_czech_letters(regular):
    player = regular(locale="cs")
    player.sit_down("chess", TWO, position="3r4/4P3/2k5/8/8/8/P7/4K3 w - - 0 9")
    player.drag(player.centre("e7"), player.centre("d8"))
    player.page.get_by_role("button", name="jezdec", exact=True).click()
    player.settle(after=0)
    expect(player.page.locator("#move-list")).to_have_text("9.exd8=J+")
    expect(player.page.locator(".check")).to_have_count(1)
    expect(player.page.locator('.trophies [href="#black-r"]')).to_have_count(1)


@pytest.mark.survey(
    ("game", "own_side", "far_side"),
    [
        ("chess", "e1", "e8"),
        ("draughts", "1", "32"),
        ("backgammon", "1", "24"),
        ("chinese-checkers", "q1", "a1"),
        ("morris", "d7", "d1"),
        ("ludo", "1-0", "0-0"),
    ],
    sample=[("chess", "e1", "e8"), ("backgammon", "1", "24"), ("morris", "d7", "d1")],
)
def test_the_board_faces_the_player_and_can_be_turned(regular, game, own_side, far_side):
    player = regular(DESKTOP)
    player.start(game, ["easy", "human"], first=1)
    assert player.centre(own_side)[1] > player.centre(far_side)[1]
    player.page.get_by_role("button", name="Menu").click()
    player.page.locator("#turn-board").click()
    assert player.centre(own_side)[1] < player.centre(far_side)[1]
    expect(player.page.locator("#menu")).to_be_hidden()


def test_a_draw_is_offered_and_agreed(player):
    player.start("chess", TWO)
    player.press("draw")
    player.page.get_by_role("button", name="Yes").click()
    expect(player.page.locator("#headline")).to_have_text("A draw")


@pytest.mark.parametrize(
    ("game", "position", "taps", "why"),
    [
        ("chess", "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", ["e2", "c3"], "That leaves your king in check."),
        ("draughts", "B:W14:B10,1", ["1", "5"], "You must capture."),
    ],
)
def test_a_refused_move_says_why(player, game, position, taps, why):
    player.start(game, TWO, position=position)
    for place in taps:
        player.tap(place)
    expect(player.page.locator('#prompt[data-tone="refusal"]')).to_have_text(why)


@pytest.mark.parametrize(("hop", "left"), [("9", {"7", "15"}), ("11", {"6", "14"})])
def test_the_player_chooses_between_two_routes_with_the_same_ends(player, hop, left):
    player.start("draughts", TWO, position="B:W6,7,14,15:B2")
    for place in ("2", "18"):
        player.tap(place)
    expect(player.page.locator("#prompt")).to_contain_text("more than one way")
    player.tap(hop)
    assert set(player.settle(after=0)["table"]["pieces"]) == {"18", *left}


def test_backgammon_is_entered_man_by_man_taken_back_and_confirmed(player):
    player.start("backgammon", TWO, first=0)
    player.play("roll")
    origin, target, *_ = player.state["table"]["stages"][0]["steps"][0]
    player.drag(player.centre(origin), player.centre(target))
    pips = player.page.locator(".pips").first
    expect(pips).to_have_text(f"Pips: {167 - origin + target}")
    expect(player.page.get_by_role("button", name="Confirm")).to_be_disabled()
    player.press("take-back")
    expect(pips).to_have_text("Pips: 167")
    assert player.play()["to_move"] == 1


def test_a_special_square_explains_itself_and_the_game_can_play_itself(player):
    player.start("goose", TWO, first=0)
    player.page.locator('#face use[href="#well"]').click(force=True)
    expect(player.page.locator("#prompt")).to_have_text("Down the well: miss two turns.")
    player.press("play-itself")
    # No game is shorter than three throws, and a whole one can take hundreds.
    expect(player.page.locator("#table")).to_have_attribute("data-seq", re.compile(r"[3-9]|\d\d"))


def test_peg_solitaire_can_be_taken_back_from_its_end(player):
    player.start("peg-solitaire", ["human"])
    for jump in ("d2-d4", "d5-d3", "b4-d4", "e4-c4", "g4-e4", "d7-d5"):
        player.play(jump)
    expect(player.page.locator("#why")).to_contain_text("26 pegs")
    player.page.locator("#back-up").click()
    assert player.settle(after=6)["scores"] == [27]


@pytest.mark.parametrize(("game", "played"), [("backgammon", ["roll"]), ("morris", [])])
def test_a_hint_outlasts_a_change_in_the_size_of_the_board(player, game, played):
    page = player.page
    player.start(game, TWO, played=played, first=0)
    page.locator("#hint").click()
    expect(page.locator('#prompt[data-tone="hint"] strong')).to_be_visible()
    page.set_viewport_size({"width": 380, "height": 700})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.locator("#face [class*=hint]").count()


FORK = "W:Wh2,a3:BKf2,g3,e5,c7,e7"
BACK_AGAIN = "W:Wa1,c1,g1,b2,h2,a3,e3,Kb8:Bg5,b6,a7,c7,e7,g7"


@pytest.mark.parametrize("position", [FORK, BACK_AGAIN])
def test_every_capture_can_be_entered_hop_by_hop(player, position):
    for action in stoher.new("draughts", rules="czech", position=position).actions():
        player.start("draughts", TWO, rules="czech", position=position)
        origin, *hops, end = action.split("x")
        player.tap(origin)
        for hop in hops:
            player.tap(hop)
            expect(player.page.locator("#prompt")).to_contain_text("Jump on")
        expect(player.page.locator('.board [opacity="0.45"]')).to_have_count(len(hops))
        player.tap(end)
        assert player.settle(after=0)["table"]["last_move"] == action.split("x")


def test_a_capture_is_dragged_hop_by_hop_and_outlasts_a_stray_tap(player):
    player.start("draughts", TWO, rules="czech", position=FORK)
    player.drag(player.centre("h2"), player.centre("f4"))
    player.tap("h4")
    expect(refusal(player)).to_have_text("The capture must go on to a marked square.")
    player.drag(player.centre("f4"), player.centre("d6"))
    player.drag(player.centre("d6"), player.centre("f8"))
    assert player.settle(after=0)["table"]["last_move"] == ["h2", "f4", "d6", "f8"]


def refusal(player):
    return player.page.locator('#prompt[data-tone="refusal"]')


def point(player, place):
    """A spot, or the middle between several."""
    centres = [player.centre(spot) for spot in place.split()]
    return [sum(axis) / len(centres) for axis in zip(*centres, strict=True)]


def with_real_dice(player, game, *throws):
    """Each throw is an action, and then its faces."""
    player.start(game, TWO, real_dice=True, first=0)
    for action, *dice in throws:
        player.play(action, dice=dice)


def check_refusals(player, touches):
    """Each is one place to tap, or two: they are tapped in turn, and then dragged between."""
    for *places, why in touches:
        points = [point(player, place) for place in places]
        for dragged in range(len(places)):
            player.page.evaluate("delete document.querySelector('#prompt').dataset.tone")
            if dragged:
                player.drag(*points)
            else:
                for each in points:
                    player.page.mouse.click(*each)
            expect(refusal(player)).to_contain_text(why)
            player.settle()


@pytest.mark.parametrize(
    ("game", "touches"),
    [
        ("draughts", [("10", "14 15", "dark squares"), ("14 15", "dark squares"), ("15", "own pieces")]),
        ("chess", [("e4", "own pieces"), ("e7", "another player"), ("e2", "e5", "pawn")]),
        ("chinese-checkers", [("d1", "a1 e1", "no hole"), ("q1", "another player"), ("d1", "h5", "No step")]),
        ("peg-solitaire", [("d2", "a3 c1", "no hole"), ("d4", "own pieces")]),
        ("morris", [("c4 e4", "where lines meet")]),
    ],
)
def test_a_touch_that_does_nothing_says_why(player, game, touches):
    player.start(game, TWO, first=0)
    check_refusals(player, touches)


@pytest.mark.parametrize(
    ("game", "played", "way", "why"),
    [
        ("chess", [], ("e7", "e5"), "another player"),
        ("morris", ["a1", "d1"], ("d1", "g1"), "another player"),
        ("morris", ["a1", "d1"], ("a1", "a4"), "Place all your men"),
    ],
)
def test_a_piece_that_may_not_be_dragged_says_why(player, game, played, way, why):
    player.start(game, TWO, played=played, first=0)
    player.drag(*map(player.centre, way))
    expect(refusal(player)).to_contain_text(why)


def test_ludo_says_why_a_touch_moves_nothing(player):
    with_real_dice(player, "ludo", ("roll", 6), ("enter",))
    check_refusals(player, [("1-0", "Throw the die first")])
    player.play("roll", dice=[2])
    check_refusals(player, [("1-0", "another player"), ("0-1 1-1", "own pieces")])
    for piece, why in [("0-0", "only to the marked square"), ("0-1", "takes a six")]:
        player.drag(player.centre(piece), player.centre("1-0"))
        expect(refusal(player)).to_contain_text(why)


def test_backgammon_says_why_a_touch_moves_nothing(player):
    with_real_dice(player, "backgammon")
    check_refusals(player, [("13", "Throw the dice first")])
    player.play("roll", dice=[5, 5])
    check_refusals(player, [("10", "no man there"), ("8", "6", "do not allow that distance")])
    for place in ("8", "13"):
        player.tap(place)
    expect(player.page.locator("#prompt")).to_contain_text("cannot get here")
    for place in ("3", "13", "3"):
        player.tap(place)
    check_refusals(player, [("8", "No move is left")])


@pytest.mark.parametrize("size", [(308, 290), (420, 330)])
def test_a_small_backgammon_board_is_legible_and_its_dice_leave_the_match_in_view(regular, size):
    player = regular(locale="cs")
    player.start("backgammon", TWO, real_dice=True, first=0, match_to=11)
    page = player.page
    page.locator("#face").evaluate(
        """(face, [width, height]) => new Promise(done => {
             face.style.cssText = `position: absolute; inset: 0; width: ${width}px; height: ${height}px`;
             requestAnimationFrame(() => requestAnimationFrame(done));
           })""",
        size,
    )
    player.play("roll", dice=[2, 2])
    frame = page.locator(".frame").bounding_box()
    assert size[0] >= frame["width"] > 0.85 * size[0]
    assert frame["height"] <= size[1]
    assert page.locator(".point-number").first.bounding_box()["height"] >= 11
    for side in ("left", "right"):  # The dice change sides before the board is drawn again.
        page.locator(".thrown").evaluate("(dice, side) => { dice.className = `thrown ${side}` }", side)
        left, right = sorted(
            (page.locator(part).bounding_box() for part in (".thrown", ".match")), key=itemgetter("x")
        )
        assert left["x"] + left["width"] < right["x"]
    assert player.play()["to_move"] == 1


def test_the_score_of_a_backgammon_match_stands_apart_from_the_names(player):
    player.start("backgammon", TWO, played=["roll"], first=0, match_to=3)
    player.play()
    player.play("double")
    player.play("drop")
    assert player.page.locator(".result :is(dt, dd)").all_text_contents() == [
        "Player 1",
        "0",
        "Player 2",
        "1",
    ]


def test_games_lost_are_not_shown_as_a_score(player):
    player.start("buck-dice", TWO, real_dice=True, first=0, games=2)
    player.play("roll", dice=[4])
    player.play("roll", dice=[4, 4, 4])
    expect(player.page.locator("#players .score")).to_have_text(["0", "−1"])
    expect(player.page.get_by_role("img", name="Games lost: 1")).to_be_visible()
