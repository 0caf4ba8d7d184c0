"""The score pad, by touch and by keyboard."""

from playwright.sync_api import expect


def test_a_pad_is_begun_written_on_carried_on_and_found_in_the_history(player):
    page = player.page
    page.goto("/pad?game=yacht")
    for name in ("<b>Eva</b>", "Jan"):
        page.get_by_label("A name").fill(name)
        page.keyboard.press("Enter")
    page.locator("#begin").click()
    page.get_by_role("button", name="Jan, Twos: empty").click()
    page.locator("#usual").get_by_role("button", name="6").click()
    page.get_by_role("button", name="<b>Eva</b>, Ones: empty").click()
    for key in "12-":
        page.locator(f'#keys [value="{key}"]').click()
    page.get_by_role("button", name="Write it down").click()
    expect(page.locator("tfoot td")).to_have_text(["-12", "6"])

    page.goto("/")
    page.locator("#unfinished li a").click()
    page.get_by_role("button", name="Ones: -12").click()
    page.keyboard.type("7x\n")
    expect(page.locator("#entry-refusal")).to_have_text("Type a whole number.")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    page.locator("#finish").click()
    expect(page.locator("#result")).to_have_text("<b>Eva</b> wins!")
    page.goto("/history")
    page.get_by_role("button", name="Score pad: Yacht").click()
    expect(page.locator("tfoot td")).to_have_text(["7", "6"])
