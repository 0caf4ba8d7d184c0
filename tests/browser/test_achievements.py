"""What the ending says of medals, records and tallies."""

import json

from playwright.sync_api import expect

from tests.browser.layout import NAMES, SIZES, needed_in_play


def beat(player, level, name="Eva"):
    player.start("pig", ["human", level], [name, None], real_dice=True, target=2, first=0)
    player.play("roll", dice=[6])
    return player.play("hold")


def score_at_chicago(player, hits):
    table = player.start("chicago", ["human"], ["Eva"], real_dice=True)["id"]
    token = json.loads(player.page.evaluate(f"localStorage['stoher:table:{table}']"))["token"]
    for seq in range(11):
        dice = [1, seq + 1] if seq < hits else [1, 2] if seq == 0 else [1, 1]
        player.call(
            f"/api/tables/{table}/actions", json.dumps({"seq": seq, "action": "roll", "dice": dice}), token
        )


def test_a_medal_is_announced_once_and_a_run_of_wins_leads_to_the_next_animal(player):
    page, lines = player.page, player.page.locator("#achievements li")
    beat(player, "easy")
    expect(lines).to_have_text(["Eva earns a medal: Chick!"])
    for _ in range(2):
        beat(player, "easy")
    expect(lines).to_have_text(["Try a stronger opponent: Hare"])
    with page.expect_navigation():
        lines.get_by_role("button").click()
    state = player.settle()
    assert (state["names"], state["options"]["target"], state["real_dice"]) == (["Eva", "Hare"], 2, True)


def test_a_record_that_falls_is_announced_and_an_undo_takes_it_back(player):
    lines = player.page.locator("#achievements li:visible")
    score_at_chicago(player, 1)
    expect(lines).to_have_text(["Eva has a first record: 2."])
    score_at_chicago(player, 3)
    expect(lines).to_have_text(["Eva has a new record: 9! It was 2."])
    player.page.locator("#back-up").click()
    expect(lines).to_have_count(0)
    player.settle(after=11)
    player.play("roll", dice=[6, 6])
    expect(lines).to_have_text(["Only a whole game with no hints or undo earns a medal or a record."])


def test_a_medal_fits_the_smallest_screens(inspection_in):
    inspection = inspection_in("webkit", [SIZES[0], SIZES[4]])
    state = beat(inspection.player, "best", NAMES[0])
    inspection.player.wait_for("#achievements .medal")
    inspection.look("medal", "#achievements .earned", *needed_in_play(state))
    inspection.conclude()
