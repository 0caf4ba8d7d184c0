"""The driver for the static site: its real shell, both workers and IndexedDB, in Chromium."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

from playwright.sync_api import sync_playwright

from tests.app.hosts import KINDS, Refused, check_shape
from tests.browser.player import PATIENCE
from tests.site.devices import Device
from tests.site.hosting import FileHost

_CALL = """([method, request, bytes]) =>
  stoher.engine.call(method, request, bytes ? new Blob([new Uint8Array(bytes)]) : undefined)"""
_CLEAR = """() => new Promise((resolve) => {
  indexedDB.open("stoher").onsuccess = ({ target: { result: database } }) => {
    const writing = database.transaction(database.objectStoreNames, "readwrite");
    for (const name of writing.objectStoreNames) writing.objectStore(name).clear();
    writing.oncomplete = () => resolve(database.close());
  };
})"""
# It ends with the first message, since the other hosts are watching by the time that they return.
_WATCH = """(request) => new Promise((resolve) => {
  const watch = {};
  const start = (queue) => {
    const put = (json) => resolve(watch, queue.enqueue(json));
    watch.close = stoher.engine.watch(request, {
      onMessage: put,
      onClose: (reason) => put(reason === "deleted" ? "null" : `The watch was closed: ${reason}`),
    });
  };
  watch.reader = new ReadableStream({ start }).getReader();
})"""
_RECEIVE = """(watch, patience) => new Promise((resolve, reject) => {
  watch.reader.read().then(({ value }) => resolve(value));
  setTimeout(reject, patience, new Error("No message came."));
})"""


class Worker:
    """Playwright has a thread of its own here, since its event loop would keep out the other hosts'."""

    def __init__(self, thread, device, tab):
        self._thread, self._device, self._tab = thread, device, tab

    @classmethod
    @contextmanager
    def in_a_browser(cls, site, program, profile):
        def start(running):
            files = FileHost(site)
            running.callback(files.stop)
            playwright = running.enter_context(sync_playwright())
            chromium = playwright.chromium.launch(executable_path=program("Chromium"))
            device = running.enter_context(closing(Device("chromium", files.url, profile, program, chromium)))
            return device, device.visit().wait_until_stored().tab

        program("Chromium")
        with ThreadPoolExecutor(1) as thread:
            running = ExitStack()
            try:
                yield cls(thread, *thread.submit(start, running).result())
            finally:
                thread.submit(running.close).result()

    def with_a_new_household(self):
        """A device has only one, so this is as if its site data had been cleared."""
        self.call("get_overview")  # That makes the database, if there is none yet.
        self._do(self._tab.evaluate, _CLEAR)
        return self

    def check_console(self):
        self._device.check_console()

    @contextmanager
    def restarted(self):
        """Another tab has workers of its own, on the same store."""
        tab = self._do(self._device.visit_in_another_tab, "/family").tab
        try:
            yield Worker(self._thread, self._device, tab)
        finally:
            self._do(tab.close)

    def call(self, method, token=None, language="en", /, content=None, **arguments):
        request = json.dumps([method, arguments, token, language])
        answer = json.loads(self._do(self._tab.evaluate, _CALL, [method, request, content and list(content)]))
        if "problem" in answer:
            kind = next(kind for kind in KINDS.values() if kind.__name__ in answer["kinds"])
            raise Refused(kind, answer["problem"]["detail"])
        check_shape(answer["result"], method)
        return answer["result"]

    @contextmanager
    def watch(self, table_id, token, presence):
        def receive():
            message = json.loads(self._do(watch.evaluate, _RECEIVE, PATIENCE))
            is_unwanted = message and "present" in message and not presence  # The shell always sends it.
            return receive() if is_unwanted else message

        watch = self._do(self._tab.evaluate_handle, _WATCH, json.dumps([table_id, token, "en"]))
        try:
            yield receive
        finally:
            self._do(watch.evaluate, "(watch) => watch.close()")

    def _do(self, work, *arguments):
        return self._thread.submit(work, *arguments).result()
