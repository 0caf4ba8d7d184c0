"""The device's voice, with a stand-in for `speechSynthesis`."""

from playwright.sync_api import expect

from tests.browser.children import DANIEL, ZUZANA, give_voices, seat_the_child, spoken


def test_a_childs_turn_is_spoken_and_an_elders_goes_to_the_screen_reader(new_player):
    player = new_player(locale="cs")
    page = player.page
    give_voices(page, DANIEL, ZUZANA)
    seat_the_child(player, "pig", ["human", "human"], first=0, real_dice=True)
    first = f"{player.read('#turn')[0]}. {player.state['prompt']}"
    state = player.play("roll", dice=[1])
    assert page.evaluate("spoken") == [["Zuzana", first], ["Zuzana", state["events"][0]["text"]]]
    assert player.read("#announcer p") == [f"{player.read('#turn')[0]}. {state['prompt']}"]


def test_czech_is_not_read_with_an_english_voice(new_player):
    player = new_player(locale="cs")
    page = player.page
    give_voices(page, DANIEL)
    seat_the_child(player, "pig", first=0)
    expect(page.locator("#prompt")).to_contain_text("nemá český hlas")
    page.locator('[data-opens="rules"]').click()
    page.locator("#rules [data-reads]").click()
    expect(page.locator(".read-aloud")).to_contain_text("nemá český hlas")
    assert spoken(page) == []
    assert player.state["prompt"] in player.read("#announcer")[0]


def test_the_rules_in_force_and_a_task_are_read_when_asked_for(new_player):
    player = new_player(locale="cs")
    page = player.page
    give_voices(page)
    page.goto("/games/pig")
    page.evaluate(
        """(voice) => {
          document.querySelector("[data-reads]").click();
          speechSynthesis.voices = [voice]; // They load late.
          speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        }""",
        ZUZANA,
    )
    player.wait_for('[data-reads][aria-pressed="false"]')
    rules = spoken(page)
    assert {"Vyhrává ten, kdo si první zapíše 100 bodů.", "4, 6, 3; přestaneš; 13 bodů"} <= set(rules)
    assert not [sentence for sentence in rules if "série" in sentence or "nahlas" in sentence]

    state = player.start("puzzle-49", ["human"])
    page.evaluate("(voice) => { speechSynthesis.voices = [voice] }", ZUZANA)
    page.locator(".task [data-reads]").click()
    assert " ".join(spoken(page)).split() == state["table"]["task"].split()

    page.evaluate("speechSynthesis.isSlow = true")
    page.locator('[data-opens="rules"]').click()
    page.locator('#rules [data-reads][aria-pressed="false"]').click()
    player.wait_for('#rules [data-reads][aria-pressed="true"]')
    page.keyboard.press("Escape")
    player.wait_for('#rules [data-reads][aria-pressed="false"]')
    page.locator(".task [data-reads]").click()
    assert page.evaluate("dispatchEvent(new Event('pagehide')) && cancelled") == 2
