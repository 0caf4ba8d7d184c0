"""Hints and undo for one seat alone."""

from stoher.app.errors import Forbidden
from tests.app.players import Player, new_table, refusal


def table_with(host, game="morris", **set_up):
    made = host.call("create_table", game=game, names=["Eva", "Jan"], unaided=[0], **set_up)
    return Player(host, made["id"], made["token"])


def test_at_one_screen_only_the_helped_seat_has_hints_and_undo(full_host):
    table = table_with(full_host)
    refused = refusal(table.get_hint)
    assert (refused.kind, refused.detail) == (Forbidden, "Eva plays without hints or undo.")
    state = table.move("a1")
    assert (state["can_undo"], state["why_no_hint"]) == (False, None)
    assert refusal(table.undo, seq=1)
    table.move("a4")
    table.move("a7")
    assert table.undo(seq=3)["table"]["men"] == [["a1"], []]  # Eva's reply goes with Jan's move.
    table.resign(seat=0)
    assert table.at_the_rematch().state()["unaided"] == [0]


def test_the_host_alone_changes_it_and_that_ends_a_request(full_host):
    host = new_table(full_host, seats=["human", "open"])
    guest = host.joined_by("Jan")
    host.move("a1")
    guest.move("a4")
    assert guest.undo(seq=2)["proposal"]
    assert refusal(guest.allow_help, seat=0, allowed=False).kind is Forbidden
    assert host.allow_help(seat=1, allowed=False)["proposal"] is None
    assert refusal(guest.undo, seq=2).detail == "Jan plays without hints or undo."
    assert "no seat 2" in refusal(host.allow_help, seat=2, allowed=False).detail
    assert host.allow_help(seat=1, allowed=True)["unaided"] == []
    assert guest.state()["can_undo"]


def test_a_mistyped_throw_can_still_be_corrected(bare_host):
    table = table_with(bare_host, "pig", real_dice=True, options={"first": 0})
    assert table.move("roll", dice=[6])["can_undo"]
    assert not table.move("hold")["can_undo"]
