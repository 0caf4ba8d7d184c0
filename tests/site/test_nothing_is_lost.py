"""Closed tabs, a killed browser, two tabs at once, a crashed worker, and a store that fails."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

# Tells the test of every position that is drawn, up to the page's last moment.
_TELL_WHAT_IS_SHOWN = """() => {
  const table = document.getElementById("table");
  const news = document.getElementById("news");
  const tell = () => parent.tell(Number(table.dataset.seq), news.firstElementChild.lastChild.data);
  new MutationObserver(tell).observe(table, { attributeFilter: ["data-seq"] });
}"""
_AFTER = "(milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds))"
# Each tab sends its move when the other says that it is about to.
_READY_TO_PLAY = """(request) => {
  const channel = new BroadcastChannel("race");
  window.answer = new Promise((resolve) => {
    channel.onmessage = () => resolve(stoher.engine.call("play", request), channel.close());
  });
}"""
# A headless browser has no setting for this.
_FORBID = """(onlyWriting) => {
  const allowed = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (stores, mode, ...more) {
    if (onlyWriting && mode !== "readwrite") return allowed.call(this, stores, mode, ...more);
    throw new DOMException("Access is denied.", "SecurityError");
  };
}"""
# An error that passes through the interpreter is fatal to it. Printing the traceback needs the clock again.
_BREAK_THE_CLOCK = """([worker, failures]) => {
  const { now } = Date;
  if (name === worker) Date.now = () => { if (failures-- > 0) throw new Error("It broke."); return now() };
}"""
FULL = "This device has no room to save the game."
FORBIDDEN = "This browser does not let the box save games."


def lose_local_storage(device):
    device.close_tab()
    device.clear("local_storage")


MISHAPS = {
    "closed": lambda device: device.close_tab(),
    "killed": lambda device: device.kill_and_restart(),
    "forgotten": lose_local_storage,
}


@pytest.mark.survey(
    ("mishap", "times"),
    [("closed", 70), ("killed", 20), ("forgotten", 10)],
    sample=[("closed", 2), ("killed", 1), ("forgotten", 1)],
)
def test_an_end_at_any_moment_loses_nothing_that_was_shown(device, player, mishap, times):
    random, shown = Random(mishap), []
    state = {"over": True}
    for _ in range(times):
        if state["over"]:
            state = player.start("snakes-and-ladders", ["human", "medium", "human"], first=0)
        shown.clear()
        player.tab.expose_function("tell", lambda *seen: shown.append(seen))
        player.page.evaluate(_TELL_WHAT_IS_SHOWN)
        player.press("play-itself")
        player.wait_for(f'#table:not([data-seq="{state["seq"]}"])')
        player.tab.evaluate(_AFTER, random.randrange(150))
        MISHAPS[mishap](device)

        player = device.visit(f"/tables/{state['id']}")
        before, state = state, player.settle()
        seq, news = shown[-1]
        assert before["seq"] < seq <= state["seq"]
        assert state["mine"] == [0, 2]
        assert player.call("get_state", table_id=state["id"], seq=seq)["recent"][-1]["text"] == news


@pytest.mark.survey("mishap", ["closed", "killed"], sample=["closed"])
def test_an_app_that_is_closed_comes_back_with_its_clocks_paused(device, player, mishap):
    table = player.start("morris", ["human", "easy"], first=0, clock={"seconds": 3600})["id"]
    assert player.play("d2")["clock"]["running"] == 0
    MISHAPS[mishap](device)
    player = device.visit(f"/tables/{table}")
    player.click("#paused:not([hidden]) #go-on")
    player.wait_for("#players .clock[data-running]")


def test_of_two_tabs_that_move_at_once_one_succeeds_and_both_show_it(device, player):
    table = player.start("morris", ["human", "easy"], first=0)["id"]
    token = player.token_of(table)
    tabs = [player, device.visit_in_another_tab(f"/tables/{table}")]
    tabs[1].settle()
    won = []
    for seq in range(0, 12, 2):
        actions = player.state["actions"][0], player.state["actions"][-1]
        for each, action in zip(tabs, actions, strict=True):
            move = {"table_id": table, "seq": seq, "action": action}
            each.tab.evaluate(_READY_TO_PLAY, json.dumps(["play", move, token, "en"]))
        player.tab.evaluate("() => new BroadcastChannel('race').postMessage('go')")
        answers = [json.loads(each.tab.evaluate("() => answer")) for each in tabs]
        (winner,) = (index for index, answer in enumerate(answers) if "result" in answer)
        assert "Conflict" in answers[1 - winner]["kinds"]
        won.append(actions[winner])
        for each in tabs:
            each.wait_for(f'#table[data-seq="{seq + 2}"]')
        assert tabs[0].settle() == tabs[1].settle()
    log = player.ask("/record")["log"]
    assert ([step["action"] for step in log[::2]], len(log)) == (won, 12)


def doom(device, name, failures):
    for worker in device.tab.workers:
        worker.evaluate(_BREAK_THE_CLOCK, [name, failures])


def test_a_game_goes_on_after_each_worker_has_crashed(device, player, monkeypatch):
    monkeypatch.setattr(device, "expected_errors", ("worker.js",))
    player.start("morris", ["human", "easy"], first=0)
    player.play("d2")
    with device.tab.expect_worker():
        doom(device, "thinker", failures=1000)
        before = player.play(player.state["actions"][0])
    assert before["seq"] == 4

    with device.tab.expect_worker():
        doom(device, "front", failures=1)
        player.tap(before["actions"][0])
    assert player.settle() == before
    assert player.play(before["actions"][0])["seq"] == 6
    device.check_console()


def test_the_first_game_asks_for_persistent_storage(device, player):
    player.take_from_the_box("pig")
    player.page.evaluate("() => { navigator.storage.persist = async () => { parent.wasAsked = true } }")
    player.click("#play")
    player.settle()
    assert player.tab.evaluate("() => window.wasAsked")


def come_back(device, path):
    """Chromium goes on believing for a while in the room that its last write found, until it restarts."""
    device.restart()
    player = device.visit(path)
    player.call("get_puzzle_answers", puzzle_id="puzzle-59")  # So that both workers have started.
    return player


def fill_the_store(device):
    device.limit_storage(1)


def forbid_the_store(device, only_writing=False):
    for worker in device.tab.workers:
        worker.evaluate(_FORBID, only_writing)


def forbid_writing(device):
    forbid_the_store(device, only_writing=True)


MESSAGES = {fill_the_store: FULL, forbid_the_store: FORBIDDEN, forbid_writing: FORBIDDEN}


def rescued(player, message):
    expect(player.find("#not-saved p:visible").first).to_contain_text(message)
    with player.tab.expect_download() as download:
        player.click("#rescue")
    return download.value.path().read_bytes()


def play_on_from(device, file):
    device.close_tab()
    player = device.visit()
    player.from_the_menu("#open-a-file")
    player.find("#file").set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": file})
    player.find("#file-play-on").click()
    player.settle()
    return player


@pytest.mark.survey("fail", [fill_the_store, forbid_the_store], sample=[fill_the_store])
def test_a_move_that_cannot_be_stored_is_not_shown_and_the_game_is_saved_as_a_file(device, player, fail):
    player.start("morris", ["human", "easy"], ["Eva", None], first=0)
    before = player.play("d2")
    player = come_back(device, f"/tables/{before['id']}")
    player.settle()
    fail(device)
    player.tap(before["actions"][0])
    file = rescued(player, MESSAGES[fail])
    expect(player.find("#table")).to_have_attribute("data-seq", "2")
    after = play_on_from(device, file).state
    assert (after["table"], after["names"][0]) == (before["table"], "Eva")


@pytest.mark.survey("fail", [fill_the_store, forbid_writing], sample=[forbid_writing])
def test_the_game_is_saved_as_a_file_when_the_computers_move_cannot_be_stored(device, player, fail):
    table = player.start("morris", ["human", "human"], first=0)["id"]
    player.play("d2")
    player.page.goto("/family")  # The computer plays only at a table that is on show.
    player.call("give_seat", player.token_of(table), table_id=table, seat=1, player="easy")
    player = come_back(device, "/family")
    fail(device)
    player.page.goto(f"/tables/{table}")
    file = rescued(player, MESSAGES[fail])
    expect(player.find("#table")).to_have_attribute("data-seq", "1")
    assert [step["action"] for step in json.loads(file)["log"]] == ["d2"]


@pytest.mark.survey("fail", [fill_the_store, forbid_the_store], sample=[forbid_the_store])
def test_a_game_that_cannot_be_stored_does_not_begin_and_says_why(device, fail):
    player = come_back(device, "/")
    player.take_from_the_box("pig")
    fail(device)
    player.click("#play")
    expect(player.find("#refusal")).to_contain_text(MESSAGES[fail])


@pytest.mark.survey
def test_a_page_that_webkit_keeps_for_back_does_not_block_the_next_one(new_device, file_host):
    device = new_device("webkit")
    player = device.visit().wait_until_stored()
    table = player.start("snakes-and-ladders", ["human", "human"], first=0)["id"]
    device.tab.goto("about:blank")  # At once, while the household is still being read.
    device.tab.goto(f"{file_host.url}#/tables/{table}")
    player.wait_for('#table[aria-busy="false"][data-seq="0"]')
    player.activate('#offers [data-action="roll"]')
    player.wait_for('#table[data-seq="1"]')
