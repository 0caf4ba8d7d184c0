// Storing the whole site on the device, and changing over to a new version when no game is in the way.

import { DownloadFailed } from "./packs.js";

const RETRY_AFTER = 10_000;
const LONGEST_CHANGEOVER = 5000;

export class Offline {
  /** @type {OfflineStatus} */
  status = "unknown";
  /** The host has another version by now, and this one was never stored. */
  #isReplaced = false;

  /** @param {import("./packs.js").Packs} packs @param {() => void} onChange */
  constructor(packs, onChange) {
    this.packs = packs;
    this.onChange = onChange;
  }

  async storeEverything() {
    if (!serviceWorkers()) return this.#set("impossible");
    while (this.status !== "ready" && this.status !== "impossible") {
      this.#set(await this.#attempt());
      if (this.status === "paused" || this.status === "no-room") await whenWorthRetrying();
    }
  }

  /** Call it only at the box. If there is a new version to change to, the shell is reloaded. */
  async changeVersion() {
    if (!(this.#isReplaced || (await this.#newWorkerTakesOver()))) return;
    location.reload();
    await new Promise(() => {});
  }

  /** @returns {Promise<OfflineStatus>} */
  async #attempt() {
    try {
      if (!(await this.packs.keepAll())) return "no-room";
    } catch (error) {
      if (!(error instanceof DownloadFailed)) throw error;
      await this.#checkHost();
      return "paused";
    }
    try {
      await installed(this.packs.site);
      return "ready";
    } catch (error) {
      return error instanceof DOMException ? "impossible" : "paused";
    }
  }

  async #checkHost() {
    const response = await fetch(this.packs.site, { cache: "reload" }).catch(() => {});
    const page = response?.ok ? await response.text().catch(() => "") : "";
    this.#isReplaced = page.includes('id="build"') && !page.includes(this.packs.build.version);
  }

  async #newWorkerTakesOver() {
    const waiting = (await registration(this.packs.site))?.waiting;
    if (!waiting) return false;
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: isWilling }) => isWilling || resolve(false);
      waiting.onstatechange = () => waiting.state === "activated" && resolve(true);
      setTimeout(resolve, LONGEST_CHANGEOVER, false);
      waiting.postMessage("take over", [port2]);
    });
  }

  /** @param {OfflineStatus} status */
  #set(status) {
    this.status = status;
    this.onChange();
  }
}

/** @returns {Promise<void>} */
export function whenWorthRetrying() {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const retry = () => resolve(listening.abort());
    setTimeout(retry, RETRY_AFTER);
    addEventListener("online", retry, listening);
    document.addEventListener("visibilitychange", retry, listening);
  });
}

/** There are none over plain HTTP, and in some private windows. */
function serviceWorkers() {
  return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
}

/** Not that of another site further up the same host. @param {URL} site */
async function registration(site) {
  const found = await serviceWorkers()
    ?.getRegistration(site)
    .catch(() => {});
  return found?.scope === site.href ? found : undefined;
}

/** Resolves when a service worker is in charge. @param {URL} site */
async function installed(site) {
  const existing = await registration(site);
  if (existing?.active) return lookForUpdates(existing);
  const fresh = await navigator.serviceWorker.register(new URL("service-worker.js", site));
  const worker = fresh.installing ?? fresh.waiting ?? fresh.active;
  await new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === "activated") resolve(undefined);
      if (!worker || worker.state === "redundant") reject(new Error("The service worker was not installed."));
    };
    worker?.addEventListener("statechange", look);
    look();
  });
  lookForUpdates(fresh);
}

/** An app on the home screen may stay open for weeks. @param {ServiceWorkerRegistration} registered */
function lookForUpdates(registered) {
  document.addEventListener("visibilitychange", () => document.hidden || registered.update().catch(() => {}));
}
