"""A mixed table: inviting, joining, standing in, moving a seat and playing again."""

import json

from stoher.app import limits
from stoher.app.errors import Conflict, Forbidden, NotFound
from stoher.engine import Refusal
from tests.app.players import new_table, refusal


def test_an_invitation_leads_to_the_table_and_holds_no_token(full_host, host):
    invitation = host.invite()
    assert host.token not in json.dumps(invitation)
    assert host.invite() == invitation
    assert full_host.call("find_table", code=invitation["code"]) == {"id": host.id, "seat": None}
    assert refusal(host.join, code=invitation["code"]).kind is Refusal


def test_two_children_a_grandmother_and_a_bot_each_play_their_own_seats(full_host):
    tablet = new_table(full_host, "pig", ["human", "human", "open", "easy"], first=1)
    phone = tablet.joined_by("Babička")
    assert (tablet.state()["mine"], phone.state()["mine"]) == ([0, 1], [2])
    assert (phone.state()["actions"], refusal(phone.move, "roll").kind) == ([], Forbidden)
    for device, seat in [(tablet, 1), (phone, 2)]:
        while (state := device.state())["to_move"] == seat:
            device.move(state["actions"][-1])
    assert tablet.wait_for_a_person()["to_move"] == 0


def test_a_latecomer_watches_and_a_resent_request_takes_one_seat(full_host):
    table = new_table(full_host, "pig", ["human", "open", "open"])
    assert [table.join(name="Jan", token="j" * 32)["seat"] for _ in range(2)] == [1, 1]
    table.joined_by("Ota")
    assert refusal(table.join, name="Iva").args == (Conflict, "Every seat is taken, but you can watch.")


def test_the_computer_plays_a_seat_until_its_player_is_back(host, guest):
    host.move("d2")
    assert host.stand_in(seat=1)["away"] == [1]
    assert host.wait_for_a_person()["seq"] == 2
    assert "Jan is away" in refusal(host.undo, seq=2).detail
    assert guest.state()["away"] == []
    assert host.move(host.state()["actions"][0])["computer_to_move"] is False


def test_the_host_frees_a_strangers_seat_and_the_stranger_cannot_get_it_back(host):
    stranger = host.joined_by("Nobody")
    code = stranger.move_seat(seat=1)["code"]
    host.move("d2")
    with stranger.watching() as next_message:
        assert next_message()["unseated"] is False
        freed = host.free_seat(seat=1)
        told = next_message()
    assert (freed["seats"], freed["names"]) == (["human", "open"], ["Eva", "Free seat"])
    assert (told["unseated"], told["mine"], told["actions"]) == (True, [], [])
    assert host.free_seat(seat=1) == freed
    refused = [
        refusal(stranger.move, "d6"),
        refusal(stranger.invite),
        refusal(stranger.join, token=stranger.token),
    ]
    assert {each.args for each in refused} == {
        (Forbidden, "The host has freed your seat. You can still watch.")
    }
    assert refusal(stranger.join, code=code).kind is NotFound
    assert host.joined_by("Jan").move("d6")["seq"] == 2
    assert refusal(host.free_seat, seat=0).kind is Refusal


def test_a_seat_freed_by_mistake_can_be_moved_back(host, guest):
    host.stand_in(seat=1)
    assert host.free_seat(seat=1)["away"] == []
    host.give_seat(seat=1, player="human")
    guest.joined_by(code=host.move_seat(seat=1)["code"], token=guest.token)
    assert (guest.state()["mine"], guest.state()["unseated"]) == ([1], False)


def test_a_seat_moves_once_and_the_old_device_loses_it(host, guest):
    code = guest.move_seat(seat=1)["code"]
    laptop = guest.joined_by(code=code)
    assert (laptop.state()["mine"], laptop.state()["names"]) == ([1], ["Eva", "Jan"])
    assert refusal(guest.resign, seat=1).kind is Forbidden
    assert refusal(guest.join, code=code).kind is NotFound


def test_a_code_runs_out(clock, guest):
    code = guest.move_seat(seat=1)["code"]
    clock.skipped += limits.SEAT_CODE_SECONDS
    assert refusal(guest.join, code=code).kind is NotFound


def test_a_rematch_keeps_the_seats(host, guest):
    host.resign(seat=0)
    asked, agreed = guest.rematch(), host.rematch()
    assert (asked["is_new"], agreed) == (True, {"id": asked["id"], "is_new": False})
    state = guest.but(id=asked["id"]).state()
    assert (state["seq"], state["names"], state["mine"]) == (0, ["Eva", "Jan"], [1])


def test_a_declined_rematch_is_told_to_those_who_wait_at_it(host, guest):
    host.resign(seat=0)
    assert refusal(guest.decline_rematch).kind is Conflict
    waiting = host.at_the_rematch()
    assert refusal(host.but(token="s" * 32).decline_rematch).kind is Forbidden
    with waiting.watching() as next_message:
        assert next_message()["declined"] == []
        assert guest.decline_rematch()["id"] == host.id
        assert next_message()["declined"] == [1]
    after_all = guest.at_the_rematch()
    assert (after_all.id, after_all.state()["declined"]) == (waiting.id, [])
    waiting.delete_table()
    assert guest.decline_rematch()["id"] == host.id
