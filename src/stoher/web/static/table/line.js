// The line to the server. It comes back by itself after a restart, a change of network or a phone's sleep.

import { heardFromServer } from "../lib/trouble.js";
import { language } from "../lib/words.js";

const WISHES = `lang=${language}&presence=1&deflate=1`;
const SOONEST = 250;
const LATEST = 4000;
const HEARTBEAT = 8000;
// The server closes with 4000 plus the status of its refusal. These two will not pass by trying again.
const GONE = 4404;
const DAMAGED = 4422;

/**
 * @typedef {object} Listener
 * @property {(state: State, first: boolean) => void} onState `first` is true for the one that follows a break.
 * @property {(presence: Presence) => void} onPresence
 * @property {(online: boolean) => void} onLine
 * @property {() => void} onGone
 */

/** @param {Blob} packed */
function inflated(packed) {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  #wait = SOONEST;
  #timer = 0;
  #answered = false;
  #ended = false;

  /** @param {import("../lib/api.js").TableClient} client @param {Listener} listener */
  constructor(client, listener) {
    this.client = client;
    this.listener = listener;
    // A socket that has slept may look open, and be long dead.
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
    this.#connect();
  }

  #connect() {
    if (this.#ended) return;
    const { id, token } = this.client;
    const url = `${location.origin.replace("http", "ws")}/api/tables/${id}/live?${WISHES}`;
    const socket = new WebSocket(url, token ? ["stoher", token] : ["stoher"]);
    this.#replaceSocket(socket);
    let first = true;
    const hear = async (/** @type {string | Blob} */ data) => {
      const message = typeof data === "string" ? JSON.parse(data) : await inflated(data);
      if (socket !== this.#socket) return;
      this.#wait = SOONEST;
      this.#answered = true;
      heardFromServer();
      this.listener.onLine(true);
      if ("seq" in message) this.listener.onState(message, first);
      else this.listener.onPresence(message);
      first = false;
    };
    // A short message must not overtake a long one that is still being unpacked.
    let heard = Promise.resolve();
    socket.onmessage = ({ data }) => {
      heard = heard.then(() => hear(data)).catch(reportError);
    };
    socket.onclose = ({ code }) => this.#dropped(code);
    this.#awaitAnswer();
  }

  #awaitAnswer() {
    this.#answered = false;
    this.#after(HEARTBEAT, () => {
      if (!this.#answered) return this.#dropped();
      this.#socket?.send("?");
      this.#awaitAnswer();
    });
  }

  /** @param {number} [code] */
  #dropped(code) {
    this.#replaceSocket(undefined);
    this.#ended = code === GONE || code === DAMAGED;
    if (code === GONE) return this.listener.onGone();
    if (code === DAMAGED) return location.reload(); // The page itself then says what is wrong.
    // One failure is not worth a warning: it also happens on leaving the page.
    if (this.#wait > SOONEST) this.listener.onLine(false);
    // Chance spreads out the pages that all lost the same server.
    this.#after(this.#wait * (0.75 + Math.random() / 2), () => this.#connect());
    this.#wait = Math.min(2 * this.#wait, LATEST);
  }

  /** @param {WebSocket | undefined} socket */
  #replaceSocket(socket) {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = socket;
  }

  /** @param {number} milliseconds @param {() => void} then */
  #after(milliseconds, then) {
    this.#timer = setTimeout(then, milliseconds);
  }
}
