// Storing the whole site on the device, and changing over to a new version when no game is in the way.

import { DownloadFailed } from "./packs.js";

const RETRY_AFTER = 10_000;
const LONGEST_CHANGEOVER = 5000;

export class Offline {
  /** @type {OfflineStatus} */
  status = "checking";

  /** @param {import("./packs.js").Packs} packs @param {() => void} onChange */
  constructor(packs, onChange) {
    this.packs = packs;
    this.onChange = onChange;
  }

  async storeEverything() {
    if (!serviceWorkers()) return this.#set("impossible");
    if (!(await this.packs.hasAll())) this.#set("saving");
    for (;;) {
      this.#set(await this.#attempt());
      if (this.status === "paused") await whenWorthRetrying();
      // Each try downloads a pack again, so it waits until somebody may have made room.
      else if (this.status === "no-room") await whenBackInView();
      else return;
    }
  }

  /** Call it only at the box. If there is a new version to change to, the shell is reloaded. */
  async changeVersion() {
    if (this.status === "replaced" || (await this.#newWorkerTakesOver())) await reload();
  }

  /** When something cannot be fetched. If that is because its version has gone, only the new one can go on. */
  async changeVersionIfReplaced() {
    if (await this.#isReplaced()) await reload();
  }

  /** @returns {Promise<OfflineStatus>} */
  async #attempt() {
    const { site } = this.packs;
    try {
      if (!(await this.packs.keepAll())) return "no-room";
    } catch (error) {
      if (!(error instanceof DownloadFailed)) throw error;
      return (await this.#isReplaced()) ? "replaced" : "paused";
    }
    // The host's service worker would be another version's, and take over in the middle of this one.
    if (!(await registration(site))?.active && (await this.#isReplaced())) return "replaced";
    try {
      await installed(site);
      return "ready";
    } catch (error) {
      return error instanceof DOMException ? "impossible" : "paused";
    }
  }

  /** Whether a reload would bring another version. */
  async #isReplaced() {
    const response = await fetch(this.packs.site, { cache: "reload" }).catch(() => {});
    const page = response?.ok ? await response.text().catch(() => "") : "";
    return page.includes('id="build"') && !page.includes(this.packs.build.version);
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

function whenBackInView() {
  return new Promise((resolve) => {
    document.addEventListener("visibilitychange", () => resolve(document.hidden && whenBackInView()), {
      once: true,
    });
  });
}

/** It never resolves, so that nothing more is done with the old version. */
function reload() {
  location.reload();
  return new Promise(() => {});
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
