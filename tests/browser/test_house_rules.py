"""Presets beside Play, saved rules, and the rule page that follows them."""

import re

from playwright.sync_api import expect


def chosen(page):
    return page.locator('#rule-sets [aria-pressed="true"]')


def play(player):
    player.page.locator("#play").click()
    player.page.wait_for_url(re.compile("/tables/"))
    return player.settle()["options"]


def test_a_czech_page_starts_with_the_czech_rules_and_an_english_one_with_the_box(player):
    page = player.page
    page.goto("/games/draughts")
    expect(chosen(page)).to_have_text("As in the box")
    page.goto("/games/draughts?lang=cs")
    expect(chosen(page)).to_have_text("Jak se hraje u nás")
    assert play(player)["rules"] == "czech"
    page.goto("/games/draughts")
    page.get_by_role("button", name="Jako v krabici").click()
    assert play(player)["rules"] == "english"
    page.goto("/games/draughts")
    expect(chosen(page)).to_have_text("Jako v krabici")


def test_a_name_in_the_search_leads_to_its_preset(player):
    page = player.page
    page.goto("/")
    page.locator("[name=search]").fill("ceska dama")
    page.locator('[data-game="draughts"] a').click()
    expect(chosen(page)).to_have_text("The Czech way")


def test_a_family_saves_its_rules_and_reads_and_prints_only_those(player):
    page = player.page
    page.goto("/games/pig")
    rules = page.locator(".rules.on-screen")
    expect(page.locator("#rule-sets")).to_be_hidden()
    page.locator("summary").click()
    page.locator("[data-option=target]").fill("3")
    page.locator("[data-option=equal_turns]").check()
    expect(rules).to_contain_text("has banked 3 points, the round is finished", use_inner_text=True)
    expect(rules).not_to_contain_text("The first player to bank", use_inner_text=True)
    page.locator("#keep-rules").click()
    page.locator("#rules-name").fill("<b>At home</b>")
    page.keyboard.press("Enter")
    expect(chosen(page)).to_have_text("<b>At home</b>")

    page.reload()
    expect(chosen(page)).to_have_text("As in the box")
    page.get_by_role("button", name="At home").click()
    assert play(player)["target"] == 3
    page.goto("/print/rules?lang=cs")
    expect(page.locator("#pig")).to_contain_text("zapíše 3 body, kolo se dohraje", use_inner_text=True)

    page.goto("/games/pig?lang=en")
    page.locator("summary").click()
    page.locator("#remove-rules").click()
    expect(page.locator("#rule-sets")).to_be_hidden()
    expect(page.locator("[data-option=target]")).to_have_value("3")


def test_a_fifth_player_is_told_of_the_larger_board_and_a_variant_brings_its_name_and_target(player):
    page = player.page
    page.goto("/games/ludo?players=5")
    expect(page.locator("#made-room")).to_contain_text("With 5 at the table: Board")
    page.goto("/games/dice-100")
    page.locator("summary").click()
    for rules, name, target in [("ten-thousand", "Farkle", "10000"), ("box", "Dice 100", "1000")]:
        page.locator("[data-option=rules]").select_option(rules)
        expect(page.locator("h1")).to_have_text(name, use_inner_text=True)
        expect(page.locator("[data-option=target]")).to_have_value(target)
