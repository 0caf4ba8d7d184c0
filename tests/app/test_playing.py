"""Playing at one device, which every host offers."""

import pytest

import stoher
from stoher import ai
from stoher.ai import preparation
from stoher.app.errors import Forbidden, NotFound
from stoher.engine import Refusal, Text
from tests.app.players import new_table, refusal


def test_an_action_gives_the_new_state(any_host):
    table = new_table(any_host, names=["Eva", None])
    state = table.move("d2")
    assert (state["seq"], state["to_move"], state["over"], len(state["actions"])) == (1, 1, False, 23)
    assert state["names"] == ["Eva", "Player 2"]
    assert state["events"][0]["text"] == "Eva places a man on d2."
    assert state == table.state()


def test_an_illegal_action_is_explained_in_the_callers_language_and_changes_nothing(any_host):
    table = new_table(any_host, language="cs")
    before = table.move("d2")
    assert refusal(table.move, "d2").args == (Refusal, "Tento bod je obsazený.")
    assert table.state() == before


@pytest.mark.parametrize(
    ("set_up", "cause"),
    [
        ({"game": "poker"}, "no game 'poker'"),
        ({"game": "ludo", "seats": ["human"]}, "must be 2–6, not 1"),
        ({"game": "pig", "seats": ["human", "cat"]}, "A seat cannot be 'cat'"),
        ({"game": "pig", "options": {"target": "50"}}, "not '50'"),
        ({"game": "pig", "options": {"seed": 1}}, "no option 'seed'"),
        ({"game": "chess", "real_dice": True}, "without dice"),
    ],
)
def test_a_bad_set_up_names_its_cause(any_host, set_up, cause):
    refused = refusal(any_host.call, "create_table", **set_up)
    assert refused.kind is Refusal
    assert cause in refused.detail


def test_the_computer_replies_and_an_undo_goes_back_past_it(any_host):
    table = new_table(any_host, seats=["human", "easy"])
    start = table.state()
    table.move("d2")
    replied = table.wait_for_a_person()
    assert (replied["seq"], replied["names"]) == (2, ["Player 1", "Chick"])
    undone = table.undo(seq=2)
    assert (undone["seq"], undone["table"], undone["can_undo"]) == (3, start["table"], False)
    assert refusal(table.undo, seq=3).kind is Refusal
    assert table.get_state(seq=2) == replied
    assert refusal(table.get_state, seq=4).kind is NotFound


def test_computers_alone_finish_a_game_and_nobody_may_act_for_them(any_host):
    table = new_table(any_host, "pig", ["easy", "best"], target=20)
    end = table.wait_for_a_person()
    assert refusal(table.undo, seq=end["seq"]).args == (Forbidden, "You have no seat at this table.")
    assert end["history"]["standings"][-1] == end["scores"]
    assert stoher.load(table.get_record()["text"]).winners == end["winners"] != []


def test_the_computer_stands_in_for_one_who_resigned(any_host):
    table = new_table(any_host, "pig", ["human"] * 3, first=0)
    assert table.resign(seat=0)["resigned"] == [0]
    assert table.wait_for_a_person()["to_move"] == 1


@pytest.mark.parametrize(
    ("advise", "logged"),
    [(lambda *_: 1 / 0, "ZeroDivisionError"), (lambda *_: ai.Advice("z9", Text("…")), "an illegal action")],
)
def test_a_computer_that_fails_is_logged_and_still_moves(any_host, monkeypatch, caplog, advise, logged):
    monkeypatch.setattr(preparation, "make_ready", lambda rules: None)
    monkeypatch.setattr(ai, "advise", advise)
    assert new_table(any_host, seats=["best", "human"]).wait_for_a_person()["seq"] == 1
    assert logged in caplog.text


def test_a_hint_is_legal_and_in_the_callers_language(any_host):
    table = new_table(any_host, language="cs")
    for action in ("a1", "d6", "d1"):
        table.move(action)
    assert table.get_hint() == {
        "seq": 3,
        "action": "g1",
        "label": "Položit kámen na g1",
        "why": "Překazíš soupeři mlýn.",
        "detail": None,
    }


def test_a_draw_can_be_agreed_only_where_the_rules_have_one(any_host):
    drawn = new_table(any_host).offer_draw(seq=0)
    assert (drawn["over"], drawn["winners"]) == (True, [])
    assert refusal(new_table(any_host, "pig").offer_draw, seq=0).kind is Refusal


@pytest.mark.parametrize("game", ["chess", "draughts", "morris"])
def test_the_computer_agrees_to_a_draw_while_it_is_not_ahead(any_host, game):
    drawn = new_table(any_host, game, ["human", "best"]).offer_draw(seq=0)
    assert (drawn["over"], drawn["winners"]) == (True, [])


def test_real_dice_must_be_given_exactly_and_only_at_a_table_that_has_them(any_host):
    table = new_table(any_host, "sumo", real_dice=True, first=0)
    for action in ("even 2", "odd 2"):
        assert table.preview(action=action)["dice"] == 0
        table.move(action)
    assert table.preview(action="roll")["dice"] == 2
    for dice, cause in [(None, "needs 2"), ([1], "needs 2"), ([1, 2, 3], "2, not 3"), ([1, 7], "1 to 6")]:
        assert cause in refusal(table.move, "roll", dice=dice).detail
    assert table.move("roll", dice=[3, 3])["scores"] == [102, 98]
    assert table.record()["log"][-1] == {"seat": 0, "action": "roll", "dice": [3, 3], "typed": True}
    assert refusal(new_table(any_host, "pig").move, "roll", dice=[6]).kind is Refusal


def test_a_preview_says_why_an_action_is_not_allowed(full_host):
    table = new_table(full_host)
    assert table.preview(action="d2") == {"objection": None, "dice": 0}
    before = table.move("d2")
    assert table.but(language="cs").preview(action="d2")["objection"] == "Tento bod je obsazený."
    assert table.state() == before


def test_a_rematch_begins_afresh_once_the_game_is_over(any_host):
    table = new_table(any_host, names=["Eva", "Jan"])
    assert refusal(table.rematch).args == (Refusal, "Finish this game first.")
    table.resign(seat=0)
    state = table.at_the_rematch().state()
    assert (state["seq"], state["over"], state["names"], state["mine"]) == (0, False, ["Eva", "Jan"], [0, 1])
