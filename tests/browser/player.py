"""Plays at a table by clicking, as a person would. What to play comes from a hint."""

import json
import re
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

import stoher
from stoher.app.tokens import new_token
from stoher.server.dependencies import DEVICE_COOKIE
from tests.browser.matchsticks import lay_by_hand

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE = 90_000  # Milliseconds. It only ends a test that would otherwise hang.
# Chromium's name for a failed request depends on how far it had got when the server went away.
NETWORK_ERROR = "net::ERR_"

# These run in the page. Playwright's own ways take several round trips, which makes a long game slow.
_CENTRE = """(selector) => {
  const found = document.querySelectorAll(selector);
  if (found.length !== 1) throw new Error(`${found.length} elements match ${selector}`);
  const { x, y, width, height } = found[0].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_NTH_CENTRE = """([selector, index]) => {
  const { x, y, width, height } = document.querySelectorAll(selector)[index].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_READ = "([selector, name]) => [...document.querySelectorAll(selector)].map((found) => found[name])"
_APPEARS = """([selector, patience]) => new Promise((resolve, reject) => {
  const look = () => document.querySelector(selector) && resolve(watcher.disconnect());
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, attributes: true, childList: true });
  setTimeout(reject, patience, new Error(`Nothing matches ${selector}`));
  look();
})"""
_POST = """async ([path, body]) => {
  await fetch("/join", { method: "HEAD" }); // Any page gives the household's cookie.
  const headers = { "Content-Type": "application/json" };
  return (await fetch(path, { method: "POST", headers, body })).json();
}"""
_FORGET = """() => {
  localStorage.clear();
  Storage.prototype.setItem = () => {}; // The computer may still be playing on this page.
  for (const animation of document.getAnimations()) animation.cancel();
}"""

_direct = build_opener(ProxyHandler({}))


class Player:
    """What is not about the game's page needs only as much of `page` as every engine gives."""

    def __init__(self, page, url, instant=True):
        self.page = page
        self.url = url
        self.instant = instant
        self.expected_error = None
        self.errors = []
        self._keys = {}
        self._viewport = page.viewport_size

    def unexpected_errors(self):
        """Those since this was last asked."""
        errors, self.errors = self.errors, []
        return [error for error in errors if not (self.expected_error and self.expected_error in error)]

    def leave(self):
        """Make the browser as new for the next test."""
        self.expected_error = None
        self.page.unroute_all()
        self.page.context.clear_cookies(name=re.compile(f"^(?!{DEVICE_COOKIE}$)"))
        # The page that is still open may yet ask for its household, so it is never left without this one.
        self.page.context.add_cookies([{"name": DEVICE_COOKIE, "value": new_token(), "url": self.url}])
        if self.page.url != "about:blank":
            self.page.evaluate(_FORGET)
        self.page.set_viewport_size(self._viewport)

    def scrolls_sideways(self):
        return self.page.evaluate(
            """[document.documentElement, ...document.querySelectorAll("#face")]
                 .filter(element => getComputedStyle(element).overflowX !== "clip")
                 .some(element => element.scrollWidth > element.clientWidth)"""
        )

    def sit_down(self, game, seats=None, names=(), **options):
        """Go through the game's page. With no more than the game, that is one tap."""
        page = self.page
        page.goto(f"/games/{game}")
        if seats or options:
            page.locator("summary").click()
        if seats:
            rows = page.locator("#seats li")
            while rows.count() != len(seats):
                (
                    page.locator("#add-seat") if rows.count() < len(seats) else rows.last.locator("button")
                ).click()
            for index, seat in enumerate(seats):
                rows.nth(index).locator("select").select_option(seat)
            for index, name in enumerate(names):
                rows.nth(index).locator("input").fill(name)
        for name, value in options.items():
            field = page.locator(
                {"first": "#starter", "real_dice": "#real-dice"}.get(name, f"[data-option={name}]")
            )
            if isinstance(value, bool):
                field.set_checked(value)
            elif name == "position" or (isinstance(value, int) and name != "first"):
                field.fill(str(value))
            else:
                field.select_option(str(value))
        page.locator("#play").click()
        page.wait_for_url(re.compile("/tables/"))
        return self.settle()

    def start(self, game, seats, names=None, real_dice=False, played=(), clock=None, **options):
        """A quicker way to a table, for tests that are not about the game's page. It may begin late."""
        set_up = {"game": game, "seats": seats, "names": names, "options": options, "real_dice": real_dice}
        made = self._make("/api/tables", json.dumps(set_up | {"clock": clock}))
        for seq, action in enumerate(played):
            sent = json.dumps({"seq": seq, "action": action})
            self.call(f"/api/tables/{made['id']}/actions", sent, made["token"])
        return self._go_to(made, game, opened=bool(played))

    def open(self, game, record):
        """Sit down at a saved game."""
        return self._go_to(self._make("/api/files/1/table", record), game, opened=True)

    def _make(self, path, body):
        """From the browser, so that the table is its household's."""
        if self.page.url == "about:blank":
            self.page.goto("/pictures/icon.svg")  # Any page will do.
        return self.page.evaluate(_POST, [path, body])

    def _go_to(self, table, game, opened):
        remembered = {"token": table["token"], "game": game, "opened": opened}
        self.page.evaluate(
            "([id, table]) => { localStorage[`stoher:table:${id}`] = JSON.stringify(table) }",
            [table["id"], remembered],
        )
        self.page.goto(f"/tables/{table['id']}")
        return self.settle()

    def call(self, path, body=None, token=None):
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        with _direct.open(Request(urljoin(self.url, path), body and body.encode(), headers)) as response:
            return json.load(response)

    def ask(self, route=""):
        """Ask the API what this page could."""
        address = self.page.url
        if address not in self._keys:
            self._keys[address] = self.page.evaluate(
                """() => {
                  const table = location.pathname.split("/").pop();
                  const { token } = JSON.parse(localStorage[`stoher:table:${table}`]);
                  return [table, document.documentElement.lang, token];
                }"""
            )
        table, language, token = self._keys[address]
        return self.call(urljoin(address, f"/api/tables/{table}{route}?lang={language}"), token=token)

    def wait_for(self, selector):
        self.page.evaluate(_APPEARS, [selector, PATIENCE])

    def read(self, selector, name="textContent"):
        return self.page.evaluate(_READ, [selector, name])

    def settle(self, after=-1):
        """Wait until a person is wanted or the game is over, at a state later than `after`."""
        still = f'#table[aria-busy="false"]:not([data-seq="{after}"])'
        wanted = '#dock:not([hidden]) #hint[aria-disabled="false"], #ending:not([hidden])'
        self.wait_for(f"{still}:has({wanted})")
        self.state = self.ask()
        return self.state

    def play(self, action=None, level="easy", dice=()):
        """At a table with real dice, `dice` are the faces to tap in."""
        action = (
            action or self._only_action() or stoher.load(json.dumps(self.ask("/record"))).hint(level).action
        )
        if not self.instant:
            # Else a quick tap on the same button would be taken for a double tap.
            self.page.mouse.click(1, 1)
        if action in self.state["labels"] and action not in ("enter", "keep"):
            self.press(action)
        else:
            self._toucher()(action)
        self.tap_in(*dice)
        return self.settle(after=self.state["seq"])

    def tap_in(self, *faces, confirm=True):
        for face in faces:
            self.page.evaluate(_APPEARS, ["#real-dice[open]", PATIENCE])
            self._click(f'#die-keys [data-value="{face}"]')
        if faces and confirm:
            self._click("#real-dice .primary")

    def play_until(self, done):
        while not (self.state["over"] or done(self.state)):
            self.play()
        return self.state

    def play_to_the_end(self):
        self.play_until(lambda state: False)
        if len(self.state["winners"]) <= 2:
            assert self.read("#headline") == [self.state["result"]["headline"]]
        return self.state

    def press(self, action):
        self._click(f'#offers [data-action="{action}"]')

    def activate(self, selector):
        """With no pointer, so that it works wherever the control lies."""
        self.page.evaluate("(selector) => document.querySelector(selector).click()", selector)

    def centre(self, spot):
        return self.page.evaluate(_CENTRE, f'[data-spot="{spot}"]')

    def tap(self, spot):
        self.page.mouse.click(*self.centre(spot))

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=4)
        mouse.up()

    def _click(self, selector):
        self.page.mouse.click(*self.page.evaluate(_CENTRE, selector))

    def _click_one_of(self, selector, index):
        self.page.mouse.click(*self.page.evaluate(_NTH_CENTRE, [selector, index]))

    def _only_action(self):
        return self.state["actions"][0] if len(self.state["actions"]) == 1 else None

    def _toucher(self):
        table = self.state["table"]
        usual = (
            self._touch_sheet
            if "offers" in table
            else self._touch_puzzle
            if "matches" in table
            else self._touch_dice
            if "thrown" in table
            else self._touch_places
        )
        return getattr(self, f"_touch_{self.state['game'].partition('-')[0]}", usual)

    def _touch_dice(self, action):
        verb, *rest = action.split()
        if verb == "declare":
            self.tap(action)
            return
        if verb == "cross":
            for index, number in enumerate(rest):
                self.tap(f"{number}-{rest[:index].count(number)}")
        elif verb in ("keep", "use"):
            self._pick(".dice-row button", self.state["table"]["thrown"], rest)
        else:
            self._click_one_of(".amounts button", self.read(".amounts button").index(rest[0]))
        self.press(action)

    def _pick(self, selector, faces, wanted):
        pressed = [each == "true" for each in self.read(selector, "ariaPressed")]
        for index, face in enumerate(map(str, faces)):
            keep = face in wanted
            if keep:
                wanted.remove(face)
            if keep != pressed[index]:
                self._click_one_of(selector, index)

    def _touch_ludo(self, action):
        move = next(move for move in self.state["table"]["moves"] if move["action"] == action)
        self.tap(f"{move['seat']}-{move['piece']}")

    def _touch_morris(self, action):
        for point in re.split("[-x]", action):
            self.tap(point)

    def _touch_places(self, action):
        if action in self.state["table"].get("removals", {}).values():
            self.tap(action.split()[1])
            return
        path = next(move["path"] for move in self.state["table"]["moves"] if move["action"] == action)
        for name in path if self.state["game"] == "draughts" else (path[0], path[-1]):
            self.tap(name)
        if self.state["game"] == "chess" and len(action) == 5:
            self._click_one_of(".promotion button", "qrbn".index(action[4]))

    def _touch_backgammon(self, action):
        stages = self.state["table"]["stages"]
        routes = [(0, [])]
        for stage, steps in routes:
            if stages[stage]["action"] == action:
                break
            routes += [
                (step[4], [*steps, step]) for step in stages[stage]["steps"] if step[4] not in dict(routes)
            ]
        for origin, target, *_ in steps:
            self.tap(origin)
            self.tap(target)
        self._click("#offers .primary")

    def _touch_sheet(self, action):
        verb, *rest = action.split()
        if verb == "score":
            box = f'[data-actor="box {rest[0]}"]'
            is_plain = not self.state["table"]["throws_left"] and not self.read(f"{box}.idle")
            if not is_plain and not self.read(f"{box}.chosen"):
                self._click(box)
                self.page.mouse.click(1, 1)  # Else the next would be half of a double tap.
            self._click(box)
            return
        self._pick(".kept-dice button", self.state["table"]["dice"], rest)
        self.press(action)

    def _touch_puzzle(self, action):
        lay_by_hand(self, action)
