"""Chromium, Firefox and WebKit, each behind the same few methods of Playwright's page.

Playwright drives only its own builds of the last two, so Firefox is driven by Mozilla's Marionette and
WebKitGTK by Selenium. All three prefer reduced motion.
"""

import gc
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urljoin

from marionette_driver.marionette import Marionette
from PIL import ImageGrab
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.remote.command import Command

from tests.browser.player import PATIENCE, PHONE, Player

ENGINES = ["chromium", "firefox", "webkit"]

# Without these, the toolbar keeps WebKit's window wider than a phone.
_GTK_FILES = {
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 1px }",
    "settings.ini": "[Settings]\ngtk-enable-animations=false",
}
# Neither driver hands on the console, so a fault on the page is raised by the next script that we run there.
_WATCH_FOR_FAULTS = """
  if (!window.faults) {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason} ${reason?.stack}`));
  }
  if (faults.length) throw new Error(`The page has a fault: ${faults.splice(0)}`);
"""
# A window has its new size some time before the page is told of it.
_LISTEN_FOR_RESIZING = """() => {
  window.onresize = () => { window.toldSize = `${innerWidth}x${innerHeight}` };
  window.onresize();
}"""
_RESIZED = """({ width, height }) => new Promise(function look(resolve) {
  if (window.toldSize === `${width}x${height}`) resolve();
  else requestAnimationFrame(() => look(resolve));
})"""
_RELOAD_IN_FIREFOX = """
  const [done] = arguments;
  const listener = {
    onStateChange(progress, request, flags) {
      if (!(progress.isTopLevel && flags & Ci.nsIWebProgressListener.STATE_STOP)) return;
      gBrowser.removeProgressListener(listener);
      done();
    },
  };
  gBrowser.addProgressListener(listener);
  gBrowser.selectedBrowser.reload();
"""
_AS_NEW = """([language, settings]) => {
  document.cookie = `stoher-lang=${language}; path=/`;
  localStorage.clear();
  for (const [key, value] of Object.entries(settings)) localStorage[`stoher:${key}`] = JSON.stringify(value);
}"""


def newcomer(page, url, viewport=PHONE, language="en", tips=False):
    page.goto("/pictures/icon.svg")  # Away from any table, which might still write to the storage.
    page.context.clear_cookies()
    page.evaluate(_AS_NEW, [language, {"pace": "instant", "sound": False, "tips": tips}])
    page.set_viewport_size(viewport)
    return Player(page, url)


def page(engine, url, program, chromium, profile=None, switches=()):
    """A context manager. `program` finds an outside program, and `chromium` is Playwright's browser.

    With a folder as its `profile`, Chromium or Firefox keeps there what a site stores. Chromium is then
    started afresh, with any `switches`.
    """
    if engine == "chromium":
        return _chromium(url, chromium, program, profile, switches)
    return _firefox(url, program, profile) if engine == "firefox" else _webkit(url, program)


@contextmanager
def _chromium(url, browser, program, profile, switches):
    settings = {"base_url": url, "reduced_motion": "reduce"}
    if profile:
        settings |= {"executable_path": program("Chromium"), "args": ["--disable-gpu", *switches]}
    launch = (
        partial(browser.browser_type.launch_persistent_context, profile) if profile else browser.new_context
    )
    with launch(**settings) as context:
        yield context.new_page()


@contextmanager
def _firefox(url, program, profile):
    binary = program("Firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        driver = Marionette(
            bin=binary,
            port=port,
            headless=True,
            workspace=folder,
            profile=profile and str(profile),  # Marionette works on a copy.
            gecko_log=folder,  # Never os.devnull: Marionette deletes a file of this name.
            # A phone's scrollbars take no room.
            prefs={"ui.prefersReducedMotion": 1, "ui.useOverlayScrollbars": 1},
        )
        try:
            driver.start_session()
            driver.timeout.script = PATIENCE / 1000 + 10
            driver.set_window_rect(width=1500, height=1200)
            yield _FirefoxPage(driver, url)
            if profile:
                driver.quit(in_app=True)
                left_out = shutil.ignore_patterns("lock", "*.js")  # The next start has another port.
                shutil.copytree(driver.profile_path, profile, ignore=left_out, dirs_exist_ok=True)
        finally:
            driver.cleanup()
            # Its profile tidies up as it is collected, which fails noisily if Python is ending by then.
            driver.instance = None
            gc.collect()


@contextmanager
def _webkit(url, program):
    binary = program("WebKitGTK")
    with _screen(program("Xvfb")) as display, tempfile.TemporaryDirectory() as folder:
        Path(folder, "gtk-3.0").mkdir()
        for name, text in _GTK_FILES.items():
            Path(folder, "gtk-3.0", name).write_text(text, encoding="utf-8")
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "XDG_CONFIG_HOME": folder,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # With no graphics card, it is several times slower.
        }
        with WebKitGTK(WebKitGTKOptions(), WebKitGTKService(binary, env=environment)) as driver:
            driver.set_script_timeout(PATIENCE / 1000 + 10)
            yield _WebKitPage(driver, url, display)


@contextmanager
def _screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1500x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class _Mouse:
    """WebDriver sends a gesture whole, so the steps are gathered until the button comes up."""

    def __init__(self, perform):
        self._perform = perform
        self._steps = []
        self._at = (0, 0)

    def move(self, x, y, steps=1):
        (from_x, from_y), self._at = self._at, (x, y)
        for step in range(1, steps + 1):
            share = step / steps
            to = {"x": round(from_x + (x - from_x) * share), "y": round(from_y + (y - from_y) * share)}
            self._steps.append({"type": "pointerMove", "duration": 0, **to})

    def down(self):
        self._steps.append({"type": "pointerDown", "button": 0})

    def up(self):
        steps, self._steps = [*self._steps, {"type": "pointerUp", "button": 0}], []
        self._perform({"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def click(self, x, y):
        self.move(x, y)
        self.down()
        self.up()


class _Page:
    viewport_size = None

    def __init__(self, driver, url):
        self._driver = driver
        self._base_url = url
        self.mouse = _Mouse(self._perform)

    @property
    def url(self):
        return self.evaluate("() => location.href")

    @property
    def context(self):
        return SimpleNamespace(clear_cookies=self._driver.delete_all_cookies)

    def goto(self, path):
        self._navigate(urljoin(self._base_url, path))
        self.evaluate("() => {}")

    def evaluate(self, function, argument=None):
        return self._run(f"{_WATCH_FOR_FAULTS} return ({function})(arguments[0])", argument)

    def set_viewport_size(self, size):
        self.evaluate(_LISTEN_FOR_RESIZING)
        self._resize(**size)
        self.evaluate(_RESIZED, size)
        self.viewport_size = size

    def screenshot(self, path):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        self._photograph(Path(path))


class _FirefoxPage(_Page):
    def reload(self):
        """Marionette's own is a forced reload, which passes a service worker by."""
        with self._driver.using_context("chrome"):
            self._driver.execute_async_script(_RELOAD_IN_FIREFOX)
        self.evaluate("() => {}")

    def _navigate(self, address):
        self._driver.navigate(address)

    def _run(self, script, argument):
        return self._driver.execute_script(script, [argument], sandbox=None)

    def _perform(self, gesture):
        self._driver._send_message("WebDriver:PerformActions", gesture)

    def _resize(self, width, height):
        # The window goes no narrower than 450 px, but the page inside it does.
        size = f"min-width: {width}px; max-width: {width}px; min-height: {height}px; max-height: {height}px"
        with self._driver.using_context("chrome"):
            self._driver.execute_script("gBrowser.selectedBrowser.style.cssText = arguments[0]", [size])

    def _photograph(self, path):
        path.write_bytes(self._driver.screenshot(format="binary", full=False))


class _WebKitPage(_Page):
    def __init__(self, driver, url, display):
        super().__init__(driver, url)
        self._display = display
        driver.get("data:text/html,<!doctype html>")
        self._toolbar = driver.get_window_size()["height"] - self.evaluate("() => innerHeight")

    def reload(self):
        self._driver.refresh()
        self.evaluate("() => {}")

    def _navigate(self, address):
        self._driver.get(address)

    def _run(self, script, argument):
        return self._driver.execute_script(script, argument)

    def _perform(self, gesture):
        self._driver.execute(Command.W3C_ACTIONS, gesture)

    def _resize(self, width, height):
        self._driver.set_window_size(width, height + self._toolbar)

    def _photograph(self, path):
        # The driver's own screenshot sometimes never returns, so we take the screen's.
        self.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }")
        width, height = self.viewport_size["width"], self.viewport_size["height"]
        page = (0, self._toolbar, width, self._toolbar + height)
        ImageGrab.grab(page, xdisplay=self._display).save(path, compress_level=1)
