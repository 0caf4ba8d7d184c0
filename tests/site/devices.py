"""A browser that keeps what it has stored, and a player who uses the static site in it."""

import json
import os
import signal
from contextlib import ExitStack, suppress
from urllib.parse import urljoin

from tests.browser import engines
from tests.browser.player import PATIENCE, PHONE, Player

READY = '#offline[data-status="ready"]'
SHOWN = "iframe:not(.behind, [inert], [aria-busy])"
# Chromium says this of the closed dialogs in a frame. Each still takes the focus when it opens.
_AUTOFOCUS = "Autofocus processing was blocked"

# Runs a function in the page that the shell has on show. If that page is left meanwhile, it runs in the next.
_IN_THE_FRAME = """async ([source, argument, selector, patience]) => {
  const shown = () => document.querySelector(selector);
  const soon = () => new Promise((resolve) => setTimeout(resolve, 10));
  for (const end = Date.now() + patience; Date.now() < end; await soon()) {
    const frame = shown();
    if (!frame) continue;
    // In Firefox and WebKit, `engines.py` raises whatever is in `faults`.
    frame.contentWindow.onerror = (message) => void window.faults?.push(message);
    frame.contentWindow.onunhandledrejection = ({ reason }) => void window.faults?.push(String(reason));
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
# It ends once the shell has let go of the page before.
_GO = """async ([path, selector]) => {
  const before = document.querySelector(selector);
  if (location.hash === `#${path}`) return stoher.show();
  location.hash = path;
  while (before?.isConnected && before.matches(selector)) await new Promise((resolve) => setTimeout(resolve));
}"""
# The box lays out its cards only as they come into view, which moves them.
_BRING_INTO_VIEW = """async (selector) => {
  const top = () => document.querySelector(selector).getBoundingClientRect().top;
  for (let before = Infinity; Math.abs(before - top()) > 1; ) {
    before = top();
    document.querySelector(selector).scrollIntoView({ block: "center" });
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  }
}"""
_FETCHED = """() => [window, ...Array.from(frames)].flatMap((each) =>
  each.performance.getEntriesByType("resource").map(({ name }) => name))"""
_SETTINGS = """() => {
  for (const [key, value] of Object.entries({ pace: "instant", sound: false, tips: false }))
    localStorage[`stoher:${key}`] = JSON.stringify(value);
}"""


class Device:
    """WebKit's driver keeps nothing on the disk, so there a restart only leaves the site and comes back.

    Only Chromium has more than one tab, can be killed, and tells what is on its console.
    """

    def __init__(self, engine, url, profile, program, chromium, viewport=PHONE, switches=()):
        self.engine, self.url, self._viewport = engine, url, viewport
        self.expected_errors = ()
        self._errors = []
        self._open = lambda: engines.page(engine, url, program, chromium, profile, switches)
        self._running = ExitStack()
        self._start()

    def visit(self, path="", tab=None):
        """Open the site afresh, as from a bookmark."""
        tab = tab or self.tab
        tab.goto("about:blank")
        tab.set_viewport_size(self._viewport)
        tab.goto(self.url + (path and f"#{path}"))
        tab.evaluate(_SETTINGS)
        return SitePlayer(tab, self.url)

    def newcomer(self):
        """A player at the box, with no games or settings. A shell that is open already is used again."""
        if not self.tab.url.startswith(f"{self.url}#"):
            self.forget_games()
            return self.visit()
        player = SitePlayer(self.tab, self.url)
        player.page.goto("/nowhere")  # Away from any table, which might still write to the storage.
        player.wait_for("main")
        self.forget_games()
        self.tab.set_viewport_size(self._viewport)
        self.tab.evaluate(_SETTINGS)
        player.page.goto("/?lang=en")
        return SitePlayer(self.tab, self.url)

    def forget_games(self):
        self.clear("indexeddb,local_storage")

    def visit_in_another_tab(self, path=""):
        return self.visit(path, self.tab.context.new_page())

    def close_tab(self):
        """Close every tab that there is, and go on in a new one."""
        context = self.tab.context
        earlier, self.tab = context.pages, context.new_page()
        for tab in reversed(earlier):
            tab.close()

    def clear(self, kinds):
        """`kinds` of storage are named as in DevTools."""
        self.devtools("Storage.clearDataForOrigin", origin=self.origin, storageTypes=kinds)

    def limit_storage(self, size):
        self.devtools("Storage.overrideQuotaForOrigin", origin=self.origin, quotaSize=size)

    def devtools(self, command, **parameters):
        """What a command overrides lasts until the tab is closed."""
        return self.tab.context.new_cdp_session(self.tab).send(command, parameters)

    @property
    def origin(self):
        return urljoin(self.url, "/").removesuffix("/")

    def restart(self):
        if self.engine != "webkit":
            self.close()
            self._start()

    def kill_and_restart(self):
        """As a phone does to an app that is out of sight. The browser has no time to write anything."""
        session = self.tab.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        with self.tab.context.expect_event("close"):
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process["id"], signal.SIGKILL)
        self.restart()

    def check_console(self):
        """Fails if anything unexpected was logged, went wrong or left the site since the last check."""
        errors, self._errors = self._errors, []
        expected = (_AUTOFOCUS, *self.expected_errors)
        unexpected = [error for error in errors if not any(part in error for part in expected)]
        assert not unexpected, "\n".join(unexpected)

    def close(self):
        self._running.close()

    def _start(self):
        self.tab = self._running.enter_context(self._open())
        if self.engine == "chromium":
            context = self.tab.context
            context.set_default_timeout(PATIENCE)
            context.on(
                "console", lambda message: self._errors.append(f"{message.text} {message.location['url']}")
            )
            context.on("weberror", lambda fault: self._errors.append(f"{fault.error} {fault.error.stack}"))
            context.on("request", self._check_address)

    def _check_address(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self._errors.append(f"A request left the site: {request.url}")


class ShownPage:
    """The page in the shell's frame, with the few methods that `Player` needs."""

    def __init__(self, tab):
        self.tab, self.mouse, self.viewport_size = tab, tab.mouse, tab.viewport_size

    @property
    def url(self):
        return self.tab.evaluate("() => location.href")

    def goto(self, path):
        self.tab.evaluate(_GO, [path, SHOWN])

    def evaluate(self, function, argument=None):
        return json.loads(self.tab.evaluate(_IN_THE_FRAME, [function, argument, SHOWN, PATIENCE]))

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

    def start(self, game, seats, names=None, real_dice=False, clock=None, **options):
        """The page finds the household's seats by itself."""
        made = self.call(
            "create_table",
            game=game,
            seats=seats,
            names=names,
            options=options,
            real_dice=real_dice,
            clock=clock,
        )
        self.page.goto(f"/tables/{made['id']}")
        return self.settle()

    def wait_until_stored(self):
        try:
            self.wait_for(READY)
        except Exception as error:
            error.add_note(f"The shell says {self.tab.evaluate('() => stoher.offline()')}")
            raise
        return self

    def click(self, selector):
        self.wait_for(selector)
        self.page.evaluate(_BRING_INTO_VIEW, selector)
        self._click(selector)

    def find(self, selector):
        """Playwright's locator in the page on show, and so only for Chromium."""
        return self.tab.frame_locator(SHOWN).locator(selector)

    def choose(self, selector, value):
        """No driver can click in the list that a `select` opens."""
        self.wait_for(selector)
        self.page.evaluate(
            """([selector, value]) => {
              const field = Object.assign(document.querySelector(selector), { value });
              for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
            }""",
            [selector, value],
        )

    def take_from_the_box(self, game):
        self.click(f'[data-game="{game}"] a.card')
        self.wait_for(f'#set-up[data-game="{game}"], #table')

    def from_the_menu(self, selector):
        self.click("#open-the-menu")
        self.click(f"#box-menu {selector}")

    def token_of(self, table):
        return self.tab.evaluate("(id) => JSON.parse(localStorage[`stoher:table:${id}`]).token", table)

    def show_again(self):
        self.tab.evaluate("() => stoher.show()")

    def fetched(self):
        """The addresses that the shell and its present pages have asked for."""
        return self.tab.evaluate(_FETCHED)

    def version(self):
        return self.tab.evaluate("() => JSON.parse(document.getElementById('build').textContent).version")

    def come_online(self):
        """The browser itself was never offline, so it would not say this."""
        self.tab.evaluate("() => dispatchEvent(new Event('online'))")

    def come_back_into_view(self):
        """A headless tab is never out of view."""
        self.tab.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
