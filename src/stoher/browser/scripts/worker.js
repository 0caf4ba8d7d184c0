// The worker in which Python runs. `host.py` has the other side, and `bridge.py` says what it gets from here.

import { expose, transfer } from "comlink";
import * as database from "./database.js";
import { mount, startPython } from "./python.js";

/** @type {any} */
let host;
/** @type {() => Promise<void>} */
let loadPlayers;

const api = {
  /**
   * Returns a new snapshot, if it was given none.
   * @param {PythonParts} parts
   * @param {boolean} thinks
   * @param {ShellForWorker} shell
   */
  async start(parts, thinks, shell) {
    const python = await startPython(parts);
    const made = parts.snapshot ? undefined : takeSnapshot(python);
    onCrash(
      python,
      once(async () => shell.crashed()),
    );
    loadPlayers = once(async () => {
      mount(python.FS, await shell.playersPack());
      python.runPython("import importlib; importlib.invalidate_caches()");
    });
    host = python.pyimport("stoher.browser.start").after_the_snapshot(
      { ask: (/** @type {string} */ request, /** @type {string} */ args) => ask(request, args, shell) },
      {
        send: (/** @type {number} */ watcher, /** @type {string} */ text) => void shell.send(watcher, text),
        close: (/** @type {number} */ watcher, /** @type {CloseReason} */ why) =>
          void shell.close(watcher, why),
        load_players: loadPlayers,
        players_progress: () => shell.playersProgress(),
      },
      thinks,
    );
    database.changes.onmessage = ({ data }) => host.notice_change(data);
    return made && transfer(made, [made]);
  },
  loadPlayers: () => loadPlayers(),
  /** @param {string} request @param {ArrayBuffer} [file] @returns {Promise<string>} */
  call: async (request, file) => await host.call(request, file),
  /** @param {number} watcher @param {string} request */
  watch: (watcher, request) => void host.watch(watcher, request),
  /** @param {number} watcher */
  unwatch: (watcher) => void host.unwatch(watcher),
};
expose(api);

/** @typedef {typeof api} WorkerApi */

/** @param {import("pyodide").PyodideAPI} python */
function takeSnapshot(python) {
  python.runPython("import stoher.browser.start; stoher.browser.start.before_the_snapshot()");
  return /** @type {ArrayBuffer} */ (python.makeMemorySnapshot().buffer);
}

/** @param {import("pyodide").PyodideAPI} python @param {() => void} tell */
function onCrash(python, tell) {
  /** @type {any} */ (python)._api.on_fatal = tell;
  // Pyodide leaves that out if it is too broken to print its traceback. It still marks the error, and throws it.
  addEventListener("error", ({ error }) => error?.pyodide_fatal_error && tell());
  addEventListener("unhandledrejection", ({ reason }) => reason?.pyodide_fatal_error && tell());
}

/** A failure is tried once more, on a new connection. @param {string} request @param {string} args @param {ShellForWorker} shell */
async function ask(request, args, shell) {
  const attempt = async () => {
    try {
      return { result: await /** @type {any} */ (database)[request](...JSON.parse(args)) };
    } catch (error) {
      database.disconnect();
      return { failure: /** @type {Error} */ (error).name };
    }
  };
  let answer = await attempt();
  if (answer.failure) answer = await attempt();
  if (answer.failure) shell.storeFailed(answer.failure);
  return JSON.stringify(answer);
}

/** @param {() => Promise<void>} work */
function once(work) {
  /** @type {Promise<void> | undefined} */
  let done;
  return () => {
    done ??= work();
    return done;
  };
}
