// Talking to the server.

import { recallTable, rememberTable } from "./memory.js";
import { language, t } from "./words.js";

/** A refusal or a failure, in words that are fit to show. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {{token?: string, body?: object}} request */
async function ask(path, { token, body }) {
  const url = new URL(`/api/tables${path}`, location.href);
  url.searchParams.set("lang", language);
  let response;
  let answer;
  try {
    response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new Refusal(t("The server does not answer. Is stoher still running?"));
  }
  if (!response.ok) throw new Refusal(answer.detail, response.status);
  return answer;
}

/** Make a table, and go to it. @param {SetUp} setUp */
export async function sitDown(setUp) {
  const { id, token } = await ask("", { body: setUp });
  if (!rememberTable(id, { token, game: setUp.game, names: [], seen: Date.now() })) {
    throw new Refusal(t("This browser will not store your seat. Allow it to keep data for this site."));
  }
  location.assign(`/tables/${id}`);
}

export class TableClient {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.token = recallTable(id)?.token;
  }

  /** @returns {Promise<State>} */
  newest() {
    return ask(`/${this.id}`, { token: this.token });
  }

  /** @param {number} seq @returns {Promise<State>} */
  stateAt(seq) {
    return ask(`/${this.id}?seq=${seq}`, { token: this.token });
  }

  /** @param {string} route Under the table's own address. */
  get(route) {
    return ask(`/${this.id}/${route}`, { token: this.token });
  }

  /** @returns {Promise<Hint>} */
  hint() {
    return this.get("hint");
  }

  /** @param {string} action @returns {Promise<{objection: string | null, dice: number}>} */
  preview(action) {
    return this.get(`preview?${new URLSearchParams({ action })}`);
  }

  /** @param {"actions" | "undo" | "resign" | "draw"} route @param {object} body @returns {Promise<State>} */
  send(route, body) {
    return ask(`/${this.id}/${route}`, { token: this.token, body });
  }

  /**
   * Listen for states, and come back by itself whenever the line drops.
   * @param {(state: State) => void} onState
   * @param {(online: boolean) => void} onLine
   */
  listen(onState, onLine, retryAfter = 250) {
    const url = `${location.origin.replace("http", "ws")}/api/tables/${this.id}/live?lang=${language}`;
    const socket = new WebSocket(url, this.token ? ["stoher", this.token] : ["stoher"]);
    let wait = retryAfter;
    socket.addEventListener("message", (message) => {
      wait = 250;
      onLine(true);
      onState(JSON.parse(message.data));
    });
    socket.addEventListener("close", () => {
      // One failure is not worth a warning: it also happens on leaving the page.
      if (wait > 250) onLine(false);
      setTimeout(() => this.listen(onState, onLine, Math.min(2 * wait, 4000)), wait);
    });
  }
}
