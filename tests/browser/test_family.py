"""The family's page, a person's shelf, the family's file, and its devices."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.households import DAD, DROP, EVA, FINISHED, GRANNY, move_in, saved_family

RED, BLUE, GREEN = "rgb(200, 55, 45)", "rgb(42, 114, 196)", "rgb(46, 148, 84)"


def add(page, *names):
    for name in names:
        page.locator("#newcomer").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("#family h2").last).to_have_text(name)


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def expect_wins(page, *wins):
    expect(page.locator("#family .figures")).to_have_text([re.compile(f"^{count} win") for count in wins])


def choose_file(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved family")
    chooser.value.set_files({"name": "family.json", "mimeType": "application/json", "buffer": content})


def invite(page):
    """Returns the link."""
    press(page, "The family’s devices", "Add a device")
    link = page.get_by_label("The link", exact=True)
    expect(link).to_be_visible()
    return link.input_value()


def test_names_that_are_typed_are_remembered_with_their_games_and_wins(player):
    page = player.page
    player.sit_down("pig", ["human", "human"], ["Babička", EVA], first=0)
    press(page, "Menu", "Resign: Babička", "Yes")
    expect(page.locator("#ending")).to_be_visible()
    page.goto("/games/puzzle-59")
    page.get_by_role("button", name=EVA).click()
    page.locator("#play").click()
    page.wait_for_url(re.compile("/tables/"))
    player.settle()
    player.play_to_the_end()
    page.goto("/family")
    expect(page.locator("#family h2")).to_have_text(["Babička", EVA])
    expect(page.locator(".figures")).to_have_text(["0 wins · 0 puzzles solved", "1 win · 1 puzzle solved"])
    page.get_by_role("link", name=f"{EVA}: Shelf 2 of 100").click()
    expect(page.locator("[data-state=won]")).to_have_count(2)
    assert player.read("[data-state=won]", "dataset") == [
        {"game": game, "state": "won"} for game in ("pig", "puzzle-59")
    ]


def test_a_person_brings_their_colour_to_any_seat(player):
    page, player.expected_error = player.page, "409"
    page.goto("/family")
    add(page, "Ada", "Bo")
    page.locator("#newcomer").fill("ada")
    press(page, "Add")
    expect(page.locator("#refusal")).to_have_text("Somebody else has that name.")
    press(page, "Change Ada")
    page.locator("#name").fill("Adéla")
    page.get_by_role("radio", name="green").check()
    press(page, "Save")
    expect(page.get_by_role("button", name="Change Adéla")).to_be_focused()

    page.goto("/games/ludo")
    for name in ("Bo", "Adéla"):
        page.locator("#people").get_by_role("button", name=name).click()
    expect(page.locator("#line-up")).to_have_text("Bo, Adéla")
    page.get_by_role("button", name="Adéla").click()
    expect(page.locator("#line-up")).to_have_text("Bo, Hare")
    player.sit_down("ludo", ["human"] * 3, ["Bo", "", "Adéla"])
    for seat, colour in enumerate([BLUE, RED, GREEN]):
        expect(page.locator("#players .badge circle").nth(seat)).to_have_css("fill", colour)


def test_a_shelf_has_its_owners_medals_records_and_tallies(player):
    page = player.page
    move_in(page)
    expect(page.locator("#family h2")).to_have_text([GRANNY, DAD, EVA, "Without a name"])
    expect(page.locator(".tallies li")).to_have_text([f"{GRANNY} 7 : 5 {DAD}", f"{DAD} 0 : 2 {EVA}"])
    page.get_by_role("link", name=f"{GRANNY}: Shelf 3 of 100").click()
    pig = page.get_by_role("link", name="Pig: 4 games, 4 wins. Medals: Chick, Hare, Fox and Owl")
    expect(pig.locator(".medal")).to_have_count(4)
    expect(page.locator("#medals li")).to_have_text(["Chick 1", "Hare 1", "Fox 1", "Owl 1"])
    page.get_by_role("link", name="Česky").click()
    expect(page.get_by_role("link", name="Šachy: zatím nevyzkoušeno")).to_be_visible()
    page.get_by_role("heading", name="Rekordy").click()
    expect(page.locator(".records .best b")).to_have_text(["9"])
    page.get_by_role("link", name="Historie").click()
    expect(page.locator(".entry")).to_have_count(18)

    page.goto("/shelf?person=nobody&lang=en")
    expect(page.locator("#trouble")).to_have_text("That person is no longer in the family.")


def test_the_people_are_shown_before_the_application_answers(player):
    page, player.expected_error = player.page, "ERR_FAILED"
    page.goto("/family")
    add(page, "Ada")
    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    expect(page.locator("#trouble")).to_contain_text("The server does not answer.")
    expect(page.locator("#family h2")).to_have_text(["Ada"])
    page.unroute_all()
    expect_wins(page, 0)


def test_somebody_is_removed_brought_back_and_joined_with_a_double(player):
    page = player.page
    move_in(page)
    press(page, f"Change {DAD}", "Remove from the family", "Remove")
    expect_wins(page, 11, 3, 0)
    page.locator("#newcomer").fill(DAD)
    press(page, "Add")
    expect_wins(page, 11, 5, 3, 0)

    press(page, f"Change {GRANNY}", "Join with a double", EVA)
    expect(page.locator("#question")).to_contain_text("This cannot be undone.")
    press(page, "Cancel", f"Change {EVA}", "Join with a double", GRANNY, "Join them for good")
    expect(page.locator("#family h2")).to_have_text([EVA, DAD, "Without a name"])
    expect(page.locator(".tallies li")).to_have_text([f"{EVA} 9 : 5 {DAD}"])


def test_a_file_says_what_it_holds_before_it_is_added_and_adds_nothing_twice(player):
    page, player.expected_error = player.page, "422"
    content = saved_family().encode()
    page.goto("/family")
    choose_file(page, content[:-50])
    expect(page.locator("#merging-refusal")).to_contain_text("The file is damaged, so nothing has changed.")
    expect(page.locator("#merge")).to_be_hidden()
    page.keyboard.press("Escape")

    choose_file(page, content)
    holds = [f"{GRANNY}, {DAD} and {EVA}", f"{FINISHED} finished games", "1 unfinished game"]
    expect(page.locator("#merging-holds li")).to_have_text(holds)
    press(page, "Cancel")
    choose_file(page, content)
    expect(page.locator("#merging-state")).to_contain_text(f"New here: 3 people and {FINISHED + 1} games.")
    press(page, "Add it to our family")
    expect(page.locator("#merging-state")).to_contain_text("Done.")
    expect_wins(page, 11, 5, 3, 0)

    page.evaluate(DROP, list(content))
    expect(page.locator("#merging-state")).to_contain_text("the file changes nothing")
    expect(page.locator("#merge")).to_be_hidden()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_box_knows_a_familys_file_from_a_game(player, encoding):
    page = player.page
    page.goto("/")
    page.evaluate(DROP, list(saved_family().encode(encoding)))
    press(page, "Add it to our family")
    expect(page.locator("#unfinished li")).to_contain_text(["Chess"])


def test_a_device_joins_only_after_a_tap_and_can_be_removed(new_player):
    host, guest = new_player(), new_player()
    guest.expected_error = "404"
    move_in(host.page)
    link = invite(host.page)
    guest.page.goto("/family")
    add(guest.page, "Děda")
    guest.page.goto(link)
    expect(guest.page.locator("#members")).to_have_text(f"{GRANNY}, {DAD} and {EVA}")
    expect(guest.page.locator("#brings-games")).to_be_visible()
    assert len(host.page.request.get("/api/household/devices").json()["devices"]) == 1
    press(guest.page, "Join the family")
    expect_wins(guest.page, 11, 5, 3, 0, 0)

    expect(host.page.locator("#device-list li")).to_have_count(2)
    expect(host.page.locator("#family h2")).to_contain_text(["Děda"])
    host.page.get_by_role("button", name=re.compile("^Remove: .* Added")).click()
    press(host.page, "Remove")
    expect(host.page.locator("#device-list small")).to_have_text(["This device"])
    guest.page.reload()
    expect(guest.page.locator("#family li")).to_have_count(0)

    guest.page.goto(link)
    expect(guest.page.locator("#refusal")).to_contain_text("No family has that code.")
    guest.page.locator("#code").fill("1234")
    press(guest.page, "Continue")
    expect(guest.page.locator("#refusal")).to_contain_text("nine digits")


def test_a_tables_code_in_the_address_leads_to_the_table(player):
    table = player.call("/api/tables", '{"game": "morris", "seats": ["human", "open"]}')
    code = player.call(f"/api/tables/{table['id']}/invitation", "{}", table["token"])["code"]
    player.page.goto(f"/join#{code}")
    expect(player.page.get_by_role("heading", name="Come and play")).to_be_visible()
