"""The solid dice, and the ways to throw them."""

from playwright.sync_api import expect

DICE = ".kept-dice button"
# The throw's own timer never ends, so only a tap can land the dice.
ENDLESS_THROWS = """() => {
  const wait = setTimeout;
  const isTheThrow = (delay) => delay > 500 && document.querySelector(".flight");
  window.setTimeout = (then, delay) => isTheThrow(delay) ? 0 : wait(then, delay);
}"""
JOLTS = """(count) => {
  for (let index = 0; index < count; index++) {
    const accelerationIncludingGravity = { x: 25, y: 0, z: 9 };
    const jolt = new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity });
    window.felt = (window.felt ?? 0) + 200;
    dispatchEvent(Object.defineProperty(jolt, "timeStamp", { value: felt }));
  }
}"""


def seated(player, game, seats=1, **options):
    player.start(game, ["human"] * seats, **options)
    player.wait_for(".solid-dice")
    return player.page


def press(page, target):
    target.hover()
    page.mouse.down()


def test_the_cup_and_a_flick_throw_and_a_slow_tap_only_keeps(new_player):
    player = new_player(pace="fast")
    page = seated(player, "yacht")
    press(page, page.locator(DICE).first)
    expect(page.locator(".dice-cup")).to_be_visible()
    page.mouse.up()
    first = player.settle(after=0)["table"]["dice"]

    press(page, page.locator(DICE).nth(3))
    expect(page.locator(".dice-cup")).to_be_visible()
    page.mouse.up()
    expect(page.locator(DICE).nth(3)).to_have_attribute("aria-pressed", "true")

    press(page, page.locator(DICE).nth(1))
    page.mouse.move(200, 200, steps=3)
    page.mouse.up()
    table = player.settle(after=1)["table"]
    assert (table["kept"], table["dice"][0], table["throws_left"]) == (1, first[3], 1)
    assert player.read(".kept-dice .die", "ariaLabel") == [str(value) for value in table["dice"]]
    expect(page.locator(".flight, .dice-cup, .die.away")).to_have_count(0)


def tap_during_a_throw(player):
    button = player.page.locator('#offers [data-action="roll"]')
    player.page.evaluate(ENDLESS_THROWS)
    button.click(position={"x": 10, "y": 10})
    player.wait_for(".flight")
    button.click(position={"x": 50, "y": 30})


def test_a_tap_during_a_throw_lands_it_and_throws_again(new_player):
    player = new_player(pace="normal")
    seated(player, "twenty-one", 2, first=0)
    with player.page.expect_request(lambda request: '"seq":1' in (request.post_data or "")):
        tap_during_a_throw(player)


def test_a_tap_during_a_throw_does_not_throw_for_the_next_player(new_player):
    player = new_player(pace="normal")
    seated(player, "chicago", 2, first=0)
    tap_during_a_throw(player)
    assert player.settle(after=0)["seq"] == 1


def test_shaking_the_phone_throws_once_it_is_allowed(new_player):
    player = new_player(has_touch=True)
    page = seated(player, "yacht")
    page.get_by_role("button", name="Menu").click()
    switch = page.get_by_label("Shake to throw")
    page.evaluate("() => { DeviceMotionEvent.requestPermission = async () => 'denied' }")
    switch.click()
    expect(page.locator("#no-shake")).to_contain_text("does not allow")
    expect(switch).not_to_be_checked()
    page.evaluate("() => { DeviceMotionEvent.requestPermission = async () => 'granted' }")
    switch.check()
    page.keyboard.press("Escape")
    page.evaluate(JOLTS, 3)
    assert player.settle(after=0)["table"]["throws_left"] == 2
