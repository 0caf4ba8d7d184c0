// The shell's two workers: one answers taps, and the other thinks. Pages come and go, and these stay.

import { proxy, transfer, wrap } from "comlink";
import { filesIn } from "./archive.js";
import { free } from "./buffers.js";
import { DownloadFailed } from "./packs.js";

/** @typedef {import("comlink").Remote<import("./worker.js").WorkerApi>} Remote */

/** These take long, or need the computer players. @type {Method[]} */
const FOR_THE_THINKER = [
  "analyse_game",
  "concede",
  "find_lines",
  "find_mistakes",
  "get_hint",
  "get_perfect_play",
  "get_puzzle_answers",
  "import_game",
  "judge_move",
  "list_games",
  "open_game",
  "review",
];
/** @type {PackName[]} */
const TO_BEGIN = ["python", "rules"];

export class Engine {
  /** @type {Set<Worker>} */
  #workers = new Set();
  /** Python has arrived, but this browser failed to run it. */
  cannotStart = false;
  /** @type {Promise<Remote> | undefined} */
  #front;
  /** @type {Promise<Remote> | undefined} */
  #thinker;
  /** @type {Promise<unknown> | undefined} */
  #keepingSnapshot;
  /** @type {Map<number, Watcher & {request: string, isThoughtOf?: boolean}>} */
  #watchers = new Map();
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #interpreter;
  /** For each call under way, what ends it if a worker crashes. @type {Set<() => void>} */
  #unanswered = new Set();
  #lastWatcher = 0;
  #hasPlayers = false;

  /**
   * @param {import("./packs.js").Packs} packs
   * @param {URL} script
   * @param {{storeFailed(name: string): void, downloadFailed(): Promise<void>, whenWorthRetrying(): Promise<void>}} shell
   */
  constructor(packs, script, shell) {
    this.packs = packs;
    this.script = script;
    this.shell = shell;
  }

  front() {
    this.#front ??= this.#start(false, () => {
      this.#front = undefined;
    });
    return this.#front;
  }

  /** It waits for the other, whose snapshot it can then start from. */
  async thinker() {
    await this.front();
    await this.#keepingSnapshot;
    this.#thinker ??= this.#start(true, () => {
      this.#thinker = undefined;
    });
    return this.#thinker;
  }

  /** How much has arrived of what a method needs, from 0 to 1. @param {Method} method */
  progress(method) {
    return this.packs.progress(FOR_THE_THINKER.includes(method) ? [...TO_BEGIN, "players"] : TO_BEGIN);
  }

  /** Returns JSON. @param {Method} method @param {string} request @param {Blob} [file] */
  async call(method, request, file) {
    let worker;
    try {
      worker = await (FOR_THE_THINKER.includes(method) ? this.#thinkerWithPlayers() : this.front());
    } catch (error) {
      return JSON.stringify({ failure: error instanceof DownloadFailed ? "download" : "start" });
    }
    const content = await file?.arrayBuffer();
    return new Promise((resolve, reject) => {
      const giveUp = () => resolve(JSON.stringify({ failure: "crash" }));
      this.#unanswered.add(giveUp);
      worker
        .call(request, content)
        .then(resolve, reject)
        .finally(() => this.#unanswered.delete(giveUp));
    });
  }

  /** Returns a function that ends it. @param {string} request @param {Watcher} watcher */
  watch(request, watcher) {
    const key = ++this.#lastWatcher;
    this.#watchers.set(key, { ...watcher, request });
    this.#tellOf(key, this.front());
    return () => this.#unwatch(key);
  }

  /** @param {number} key @param {Promise<Remote>} starting */
  async #tellOf(key, starting) {
    const worker = await starting.catch(() => this.#close(key, "lost"));
    const watcher = this.#watchers.get(key);
    if (watcher) worker?.watch(key, watcher.request);
  }

  /** The thinker hears of a table after its first state, so as not to slow that. @param {number} key @param {string} text */
  #send(key, text) {
    const watcher = this.#watchers.get(key);
    watcher?.onMessage(text);
    if (!watcher || watcher.isThoughtOf) return;
    watcher.isThoughtOf = true;
    this.#tellOf(key, this.thinker());
  }

  /** @param {number} key @param {CloseReason} reason */
  #close(key, reason) {
    const watcher = this.#watchers.get(key);
    this.#unwatch(key);
    watcher?.onClose(reason);
  }

  /** @param {number} key */
  #unwatch(key) {
    if (!this.#watchers.delete(key)) return;
    for (const starting of [this.#front, this.#thinker])
      starting?.then(
        (worker) => worker.unwatch(key),
        () => {},
      );
  }

  /** A call fails if the players cannot be fetched, where the computer's move would wait for them. */
  async #thinkerWithPlayers() {
    try {
      if (!this.#hasPlayers) await this.packs.fetchAhead("players");
    } catch (error) {
      await this.shell.downloadFailed();
      throw error;
    }
    const thinker = await this.thinker();
    await thinker.loadPlayers();
    this.#hasPlayers = true;
    return thinker;
  }

  /** For good. A write that is under way is rolled back, as when the tab is closed. */
  stop() {
    for (const worker of this.#workers) worker.terminate();
  }

  /** @returns {Promise<ArrayBuffer>} */
  async #playersPack() {
    const pack = await this.packs.read("players").catch(() => {});
    if (pack) return transfer(pack, [pack]);
    await this.shell.downloadFailed();
    await this.shell.whenWorthRetrying();
    return this.#playersPack();
  }

  /** @param {boolean} thinks @param {() => void} forget @returns {Promise<Remote>} */
  async #start(thinks, forget) {
    const worker = new Worker(this.script, { type: "module", name: thinks ? "thinker" : "front" });
    this.#workers.add(worker);
    const end = () => {
      this.#workers.delete(worker);
      worker.terminate();
      forget();
    };
    /** @type {ShellForWorker} */
    const shell = {
      send: (key, text) => this.#send(key, text),
      close: (key, reason) => this.#close(key, reason),
      playersPack: () => this.#playersPack(),
      playersProgress: async () => this.packs.progress(["players"]),
      storeFailed: this.shell.storeFailed,
      crashed: () => {
        end();
        for (const giveUp of this.#unanswered) giveUp();
        this.#unanswered.clear();
        for (const key of this.#watchers.keys()) this.#close(key, "lost");
      },
    };
    const remote = /** @type {Remote} */ (wrap(worker));
    const unloadable = new Promise((_, reject) => {
      worker.onerror = ({ message }) => reject(message ? new Error(message) : new DownloadFailed());
    });
    try {
      await Promise.race([this.#startPython(remote, thinks, shell), unloadable]);
      this.cannotStart = false;
      return remote;
    } catch (error) {
      this.cannotStart = !(error instanceof DownloadFailed);
      if (this.cannotStart) console.error(error);
      end();
      if (!this.cannotStart) await this.shell.downloadFailed();
      throw error;
    }
  }

  /** @param {Remote} remote @param {boolean} thinks @param {ShellForWorker} shell */
  async #startPython(remote, thinks, shell) {
    const [python, rules, snapshot] = await Promise.all([
      this.#pythonItself(),
      this.packs.read("rules"),
      this.packs.readSnapshot(),
    ]);
    const parts = transfer({ ...python, rules, snapshot }, [
      python.library,
      rules,
      ...(snapshot ? [snapshot] : []),
    ]);
    const made = await remote.start(parts, thinks, proxy(shell)).catch(async (error) => {
      await this.packs.dropSnapshot(); // The fault may lie in it.
      throw error;
    });
    if (made) this.#keepingSnapshot = this.packs.keepSnapshot(made).finally(() => free(made));
  }

  /** The interpreter is compiled once, for both workers. */
  async #pythonItself() {
    const pack = await this.packs.read("python");
    const files = filesIn(pack);
    const file = (/** @type {string} */ name) => files.get(name) ?? new Uint8Array();
    this.#interpreter ??= WebAssembly.compile(file("pyodide.asm.wasm"));
    const library = file("python_stdlib.zip").slice().buffer;
    const lockFile = new TextDecoder().decode(file("pyodide-lock.json"));
    free(pack);
    return { interpreter: await this.#interpreter, library, lockFile };
  }
}
