"""Playing between screens."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import opened
from tests.browser.player import DESKTOP, NETWORK_ERROR
from tests.running import running_server

# Any name but "localhost" is no secure context, just like an address on a home network.
NAME = "box.test"


def sit_down(player, link, name):
    player.page.goto(link)
    player.page.get_by_label("What is your name?").fill(name)
    with player.page.expect_navigation():
        player.page.locator("#arrival").get_by_role("button", name="Sit down").click()


def choose_from_menu(page, *labels):
    page.get_by_role("button", name="Menu").click()
    for label in labels:
        page.locator("dialog[open]").get_by_role("button", name=label).click()


def send(player, action):
    """Touch an action without waiting for the next turn, which is another screen's."""
    seq = player.settle()["seq"]
    (player.press if action in player.state["labels"] else player.tap)(action)
    expect(player.page.locator("#table")).not_to_have_attribute("data-seq", str(seq))


@pytest.fixture
def pair(player, regular):
    """Eva and Jan at morris, each at a screen of their own."""
    friend = regular(DESKTOP)
    player.start("morris", ["human", "open"], ["Eva", None])
    sit_down(friend, player.page.url, "Jan")
    expect(player.page.locator("#invitation")).to_be_hidden()
    return player, friend


def test_two_browsers_and_a_bot_finish_a_game_across_a_restart(browser, program, new_player, tmp_path):
    def take_a_turn():
        """Whoever is wanted throws once and holds. Returns whether the game goes on."""
        while (state := host.ask())["computer_to_move"]:
            expect(host.page.locator("#table")).not_to_have_attribute("data-seq", str(state["seq"] - 1))
        if not state["over"]:
            mover = [host, guest][state["to_move"]]
            expect(mover.page.locator("#table")).to_have_attribute("data-seq", str(state["seq"]))
            expect(mover.page).to_have_title(re.compile("Your turn"))
            mover.page.locator("#table[aria-busy=false] #offers button").last.click()
            expect(mover.page.locator("#table")).not_to_have_attribute("data-seq", str(state["seq"]))
        return not state["over"]

    with running_server(tmp_path) as probe:
        port = urlsplit(probe.url).port
    public = ["--public-url", f"http://{NAME}:{port}"]
    resolving = f"--host-resolver-rules=MAP {NAME} 127.0.0.1"
    with browser.browser_type.launch(
        executable_path=program("Chromium"), args=["--disable-gpu", "--no-proxy-server", resolving]
    ) as grandmothers:
        guest = opened(grandmothers, public[1])
        with running_server(tmp_path, port, *public) as server:
            host = new_player(url=server.url)
            host.expected_error = guest.expected_error = NETWORK_ERROR
            host.sit_down("pig", ["human", "open", "easy"], ["Eva"], target=25, first=0)
            expect(host.page.get_by_role("img", name="The link as a QR code")).to_be_visible()
            assert host.page.get_by_label("The link", exact=True).input_value().endswith(host.state["id"])

            guest.page.goto("/")
            guest.page.get_by_role("button", name="Menu").click()
            guest.page.get_by_role("link", name="I have a code").click()
            guest.page.locator("#code").fill(host.page.locator("#way-to-table .code").text_content())
            guest.page.get_by_role("button", name="Continue").click()
            expect(guest.page.get_by_role("heading", name="Eva invites you to play")).to_be_visible()
            assert guest.page.evaluate("isSecureContext") is False
            sit_down(guest, guest.page.url, "Babička")
            expect(host.page.locator("#players .name")).to_have_text(["Eva", "Babička", "Chick"])
            choose_from_menu(guest.page, "Invite", "Copy")
            expect(guest.page.get_by_role("button", name="Copied")).to_be_visible()
            guest.page.keyboard.press("Escape")
            while host.ask()["to_move"] == 0:
                take_a_turn()
            take_a_turn()
        expect(guest.page.locator("#offline")).to_be_visible()
        with running_server(tmp_path, port, *public):
            for player in (host, guest):
                expect(player.page.locator("#offline")).to_be_hidden()
            while take_a_turn():
                pass
            end = host.ask()
            for player in (host, guest):
                expect(player.page.locator("#headline")).to_have_text(end["result"]["headline"])
            assert {step["seat"] for step in host.ask("/record")["log"]} == {0, 1, 2}
            assert guest.unexpected_errors() == []
            host.page.close()


def test_consent_a_rematch_and_the_end_of_a_table(pair):
    eva, jan = (player.page for player in pair)
    send(pair[0], "d2")
    expect(jan).to_have_title(re.compile("Your turn"))
    expect(eva).not_to_have_title(re.compile("Your turn"))
    eva.locator("#undo").click()
    expect(jan.locator("#notice")).to_contain_text("Eva would like to take back a move.")
    jan.locator("#notice").get_by_role("button", name="No").click()
    expect(eva.locator("#notice")).to_contain_text("Jan says no.")

    choose_from_menu(jan, "Offer a draw", "Yes")
    eva.locator("#notice").get_by_role("button", name="Yes").click()
    expect(jan.locator("#headline")).to_have_text("A draw")
    with jan.expect_navigation():
        jan.get_by_role("button", name="Again").click()
    expect(eva.locator("#notice")).to_contain_text("A rematch is waiting.")
    with eva.expect_navigation():
        eva.get_by_role("button", name="Again").click()
    assert (eva.url, pair[0].settle()["names"], pair[1].ask()["mine"]) == (jan.url, ["Eva", "Jan"], [1])

    choose_from_menu(eva, "Delete the table", "Yes")
    expect(jan.get_by_role("heading", name="The table is gone")).to_be_visible()
    expect(eva.get_by_role("searchbox")).to_be_visible()


def test_the_computer_minds_an_absent_players_seat_and_a_seat_can_move(pair):
    eva, jan = pair
    lamp = eva.page.locator('#players [data-seat="1"] .lamp')
    expect(lamp).to_have_accessible_name("connected")
    jan.page.goto("/join")
    expect(lamp).to_have_accessible_name("not connected")
    send(eva, "d2")
    eva.page.locator("#offers").get_by_role("button", name="Let the computer stand in").click()
    assert eva.settle(after=1)["away"] == [1]
    jan.page.goto(eva.page.url)
    expect(lamp).to_have_accessible_name("connected")
    assert eva.ask()["away"] == []

    choose_from_menu(eva.page, "Who sits where", "Move to another device")
    jan.page.goto(eva.page.locator("#way-to-seat input").input_value())
    expect(eva.page.locator("#prompt")).to_have_text("You are watching.")
    assert (jan.settle()["mine"], jan.state["host"], urlsplit(jan.page.url).fragment) == ([0, 1], True, "")


def test_a_rematch_is_declined_and_the_guest_goes_on_without_the_host(pair):
    eva, jan = (player.page for player in pair)
    choose_from_menu(eva, "Resign", "Yes")
    with jan.expect_navigation():
        jan.get_by_role("button", name="Again").click()
    eva.locator("#notice").get_by_role("button", name="No").click()
    expect(eva.locator("#notice")).to_be_hidden()
    expect(jan.locator("#notice p")).to_have_text("Eva does not want a rematch.")
    eva.reload()
    pair[0].settle()
    expect(eva.locator("#notice")).to_be_hidden()

    jan.locator("#offers").get_by_role("button", name="Let the computer stand in").click()
    assert pair[1].settle()["to_move"] == 1
    expect(jan.locator("#notice")).to_be_hidden()


def test_the_host_frees_a_seat_and_the_stranger_is_told(pair):
    eva, jan = (player.page for player in pair)
    choose_from_menu(eva, "Who sits where", "Free this seat")
    eva.locator("#confirm").get_by_role("button", name="Yes").click()
    expect(eva.locator("#vacancies")).to_have_text("1 seat is free.")
    for _ in range(2):
        expect(jan.locator("dialog[open]")).to_contain_text("The host has freed your seat.")
        expect(jan.get_by_role("button", name="Sit down")).to_have_count(0)
        jan.reload()


def test_the_host_is_asked_for_a_name_and_nobody_may_take_anothers(player, regular):
    eva, jan = player.page, regular(DESKTOP).page
    player.start("morris", ["human", "open"], clock={"seconds": 180, "increment": 2})
    eva.get_by_label("Your name, for your friends").fill("Eva")
    eva.keyboard.press("Enter")
    jan.goto(eva.url)
    expect(jan.locator("#arrival-title")).to_have_text("Eva invites you to play")
    expect(jan.locator("#arrival-clock")).to_have_text("Clock: 3 min + 2 s")
    jan.get_by_label("What is your name?").fill(" EVA")
    jan.keyboard.press("Enter")
    expect(jan.locator("#arrival-refusal")).to_have_text("Eva is here already. Choose another name.")
    jan.get_by_label("What is your name?").fill("Jan")
    expect(jan.locator("#arrival-refusal")).to_be_empty()
    jan.keyboard.press("Enter")

    expect(eva.locator("#invitation")).to_be_hidden()
    choose_from_menu(eva, "Who sits where")
    eva.get_by_label("Name of player 1").fill("jan")
    eva.keyboard.press("Enter")
    expect(eva.locator("#seating .refusal")).to_contain_text("Jan is here already.")
    expect(eva.get_by_label("Name of player 1")).to_have_value("Eva")

    player.start("morris", ["human", "open"])
    expect(eva.locator("#players .name").first).to_have_text("Eva")


def test_a_mistyped_throw_is_corrected_by_consent_and_a_double_tap_on_yes_is_one(player, regular):
    friend = regular(DESKTOP)
    player.start("pig", ["human", "open"], ["Eva", None], real_dice=True, first=0)
    sit_down(friend, player.page.url, "Jan")
    expect(player.page.locator("#invitation")).to_be_hidden()
    player.settle()
    player.press("roll")
    player.tap_in(1)
    friend.settle()
    friend.press("roll")
    expect(friend.page.locator("#real-dice")).to_be_visible()

    player.page.locator('#table[aria-busy="false"] #undo[aria-disabled="false"]').click()
    expect(friend.page.locator("#notice p")).to_have_text("Eva would like to correct a throw.")
    expect(friend.page.locator("#real-dice")).to_be_hidden()
    answers = []
    friend.page.route("**/answer?*", lambda route: answers.append(route))
    with friend.page.expect_request("**/answer?*"):
        friend.page.locator("#notice").get_by_role("button", name="Yes").dblclick()
    friend.page.evaluate("fetch('/health')")  # A second answer would have been sent by now.
    (answer,) = answers
    answer.continue_()
    player.settle(after=1)
    assert player.play("roll", dice=[6])["to_move"] == 0


def test_a_name_stays_text(player, regular):
    name = "<img src=x>{player}&amp;"
    friend = regular(DESKTOP)
    player.start("morris", ["human", "open"], [name, None])
    friend.page.goto(player.page.url)
    expect(friend.page.locator("#arrival-title")).to_have_text(f"{name} invites you to play")
    sit_down(friend, player.page.url, f"{name}2")
    send(player, "d2")
    player.page.locator("#undo").click()
    expect(friend.page.locator("#notice p")).to_have_text(f"{name} would like to take back a move.")
    expect(friend.page.locator("#players .name")).to_have_text([name, f"{name}2"])
    assert [each.page.locator('img[src="x"]').count() for each in (player, friend)] == [0, 0]


def test_without_lan_invite_says_how_to_open_up_and_the_computer_can_fill_in(player):
    player.page.goto("/games/morris")
    player.page.get_by_role("button", name="Play with friends by a link").click()
    expect(player.page.locator("#invitation")).to_contain_text("./play serve --lan")
    player.page.get_by_role("button", name="Start with the computer").click()
    expect(player.page.locator("#invitation")).to_be_hidden()
    player.settle()
    assert player.play("d2")["seq"] == 2


def test_a_page_whose_socket_died_in_its_sleep_wakes_to_the_true_position(new_player):
    player = new_player()
    sockets = []

    def deaf_at_first(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        if len(sockets) == 1:
            server.on_message(lambda message: json.loads(message).get("seq") or socket.send(message))

    player.page.route_web_socket(re.compile("/live"), deaf_at_first)
    player.start("morris", ["human", "human"])
    token = player.page.evaluate(
        "JSON.parse(localStorage[`stoher:table:${location.pathname.split('/')[2]}`]).token"
    )
    for seq, action in enumerate(["a1", "a4", "a7"]):
        player.page.request.post(
            f"/api/tables/{player.state['id']}/actions",
            data={"seq": seq, "action": action},
            headers={"Authorization": f"Bearer {token}"},
        )
    expect(player.page.locator("#table")).to_have_attribute("data-seq", "0")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.page.locator("#table")).to_have_attribute("data-seq", "3")


def test_whoever_waits_for_a_computer_that_is_still_learning_sees_how_far_it_is(player):
    player.start("morris", ["human", "human"])
    hints = []
    player.page.route("**/hint?*", lambda route: hints.append(route))
    player.page.route("**/readiness?*", lambda route: route.fulfill(json={"ready": 0.4}))
    player.page.locator("#hint").click()
    expect(player.page.get_by_role("progressbar")).to_have_js_property("value", 0.4)
    hints[0].fulfill(json={"seq": 0, "action": "d2", "label": "d2", "why": "Because."})
    expect(player.page.get_by_role("progressbar")).to_be_hidden()
