"""A browser that keeps what it has stored, and a player who uses the static site in it."""

import json
from contextlib import ExitStack

from tests.browser import engines
from tests.browser.player import PATIENCE, PHONE, Player

READY = '#offline[data-status="ready"]'

# Runs a function in the page that the shell has on show. If that page is left meanwhile, it runs in the next.
_IN_THE_FRAME = """async ([source, argument, patience]) => {
  const shown = () => document.querySelector("iframe:not(.behind, [inert], [aria-busy])");
  const soon = () => new Promise((resolve) => setTimeout(resolve, 10));
  for (const end = Date.now() + patience; Date.now() < end; await soon()) {
    const frame = shown();
    if (!frame) continue;
    let outcome;
    Promise.resolve(frame.contentWindow.eval(`(${source})`)(argument)).then(
      (value) => { outcome = { value } },
      (error) => { outcome = { error } },
    );
    await null; await null;
    while (!outcome && frame === shown()) await soon();
    if (outcome?.error) throw new Error(String(outcome.error));
    if (outcome) return JSON.stringify(outcome.value ?? null);
  }
  throw new Error("The shell shows no page.");
}"""
_CALL = """async ([method, args, token, language, text]) => {
  const file = text === null ? undefined : new Blob([text]);
  return stoher.engine.call(method, JSON.stringify([method, args, token, language]), file);
}"""
_GO = """(path) => new Promise((resolve) => {
  if (location.hash === `#${path}`) return resolve(stoher.show());
  addEventListener("hashchange", () => setTimeout(resolve), { once: true });
  location.hash = path;
})"""
_SETTINGS = """() => {
  for (const [key, value] of Object.entries({ pace: "instant", sound: false, tips: false }))
    localStorage[`stoher:${key}`] = JSON.stringify(value);
}"""


class Device:
    """WebKit's driver keeps nothing on the disk, so there a restart only leaves the site and comes back."""

    def __init__(self, engine, url, profile, program, chromium, viewport=PHONE):
        self.engine, self.url, self._viewport = engine, url, viewport
        self._open = lambda: engines.page(engine, url, program, chromium, profile)
        self._running = ExitStack()
        self.tab = self._running.enter_context(self._open())

    def visit(self, path=""):
        """Open the site afresh, as from a bookmark."""
        self.tab.goto("about:blank")
        self.tab.set_viewport_size(self._viewport)
        self.tab.goto(self.url + (path and f"#{path}"))
        self.tab.evaluate(_SETTINGS)
        return SitePlayer(self.tab, self.url)

    def restart(self):
        if self.engine != "webkit":
            self.close()
            self.tab = self._running.enter_context(self._open())

    def close(self):
        self._running.close()


class ShownPage:
    """The page in the shell's frame, with the few methods that `Player` needs."""

    def __init__(self, tab):
        self.tab, self.mouse, self.viewport_size = tab, tab.mouse, tab.viewport_size

    @property
    def url(self):
        return self.tab.evaluate("() => location.href")

    def goto(self, path):
        self.tab.evaluate(_GO, path)

    def evaluate(self, function, argument=None):
        return json.loads(self.tab.evaluate(_IN_THE_FRAME, [function, argument, PATIENCE]))

    def screenshot(self, path):
        self.tab.screenshot(path=path)


class SitePlayer(Player):
    def __init__(self, tab, url):
        super().__init__(ShownPage(tab), url)
        self.tab = tab

    def call(self, method, token=None, language="en", /, text=None, **arguments):
        """One of the application's methods, through the shell. `text` is a file's."""
        answer = json.loads(self.tab.evaluate(_CALL, [method, arguments, token, language, text]))
        assert "result" in answer, answer
        return answer["result"]

    def ask(self, route=""):
        table, language, token = self.page.evaluate(
            """() => {
              const table = new URL(parent.stoher.route()).pathname.split("/").pop();
              const { token } = JSON.parse(localStorage[`stoher:table:${table}`]);
              return [table, document.documentElement.lang, token];
            }"""
        )
        if route == "/record":
            return json.loads(self.call("get_record", token, language, table_id=table)["text"])
        return self.call("get_state", token, language, table_id=table)

    def start(self, game, seats, names=None, real_dice=False, **options):
        """The shell finds the table's token in the database."""
        made = self.call(
            "create_table", game=game, seats=seats, names=names, options=options, real_dice=real_dice
        )
        self.page.goto(f"/tables/{made['id']}")
        return self.settle()

    def wait_until_stored(self):
        self.wait_for(READY)
        return self

    def click(self, selector):
        self.wait_for(selector)
        self.page.evaluate(
            "(selector) => document.querySelector(selector).scrollIntoView({block: 'center'})", selector
        )
        self._click(selector)
