// Watching a table. It reconnects by itself after a restart, a change of network or a phone's sleep.

import { watch } from "../lib/transport.js";

const [SHORTEST_DELAY, LONGEST_DELAY] = [250, 4000];
const LONGEST_WHEN_URGENT = 500;
const HEARTBEAT = 8000;

/**
 * @typedef {object} Listener
 * @property {(state: State, first: boolean) => void} onState `first` is true for the first of a connection.
 * @property {(presence: App.Presence) => void} onPresence
 * @property {(online: boolean) => void} onOnline
 * @property {() => boolean} isUrgent Whether each second without a connection may cost a player.
 * @property {() => void} onDeleted
 * @property {() => void} onDamaged
 */

export class LiveConnection {
  /** @type {ReturnType<typeof watch> | undefined} */
  #subscription;
  #delay = SHORTEST_DELAY;
  #timer = 0;
  #answered = false;
  #ended = false;

  /** @param {import("../lib/tables.js").TableClient} client @param {Listener} listener */
  constructor(client, listener) {
    this.client = client;
    this.listener = listener;
    // After a sleep, a connection may look open and be long dead.
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
    this.#connect();
  }

  #connect() {
    if (this.#ended) return;
    this.#disconnect();
    let first = true;
    const receive = (/** @type {State | App.Presence} */ message) => {
      this.#delay = SHORTEST_DELAY;
      this.#answered = true;
      this.listener.onOnline(true);
      if ("seq" in message) this.listener.onState(message, first);
      else this.listener.onPresence(message);
      first = false;
    };
    this.#subscription = watch(this.client.id, this.client.token, receive, (reason) => this.#closed(reason));
    this.#expectAnswer();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#subscription?.close();
    this.#subscription = undefined;
  }

  #expectAnswer() {
    this.#answered = false;
    this.#timer = setTimeout(() => {
      if (!this.#answered) return this.#closed("lost");
      this.#subscription?.ping();
      this.#expectAnswer();
    }, HEARTBEAT);
  }

  /** @param {CloseReason} reason */
  #closed(reason) {
    this.#disconnect();
    this.#ended = reason !== "lost";
    if (reason === "deleted") return this.listener.onDeleted();
    if (reason === "damaged") return this.listener.onDamaged();
    // One failure is not worth a warning: it also happens on leaving the page.
    if (this.#delay > SHORTEST_DELAY) this.listener.onOnline(false);
    // The delay is partly random, so that pages which lost the same server do not all return at once.
    this.#timer = setTimeout(() => this.#connect(), this.#delay * (0.75 + Math.random() / 2));
    this.#delay = Math.min(2 * this.#delay, this.listener.isUrgent() ? LONGEST_WHEN_URGENT : LONGEST_DELAY);
  }
}
