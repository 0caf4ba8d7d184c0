// Talking to the server.

import { recall, recallTable, rememberTable } from "./memory.js";
import { heardFromServer, NoAnswer, Refusal, serverIsBack } from "./trouble.js";
import { language, t } from "./words.js";

const PATIENCE = 12_000;
const PATIENCE_WITH_A_FILE = 60_000;
const TOO_LARGE = 413;

/**
 * A body is sent as JSON, unless it is a file.
 * @param {string} path
 * @param {{token?: string, body?: object, method?: string}} request
 * @param {(text: string, headers: Headers) => any} [read] For an answer that is not JSON.
 */
async function ask(path, { token, body, method = body ? "POST" : "GET" }, read) {
  const url = new URL(`/api${path}`, location.href);
  url.searchParams.set("lang", language);
  const isFile = body instanceof Blob;
  const request = new Request(url, {
    method,
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isFile ? body : body && JSON.stringify(body),
    // A hint may rightly take long. A change that does is lost on the way, and can safely be sent again.
    signal: method === "GET" ? undefined : AbortSignal.timeout(isFile ? PATIENCE_WITH_A_FILE : PATIENCE),
  });
  // Only these two steps can fail through the server or the way to it. Any other error is the page's own.
  const response = await fetch(request).catch(unanswered);
  if (response.status === TOO_LARGE && !response.headers.get("Content-Type")?.includes("json"))
    throw new Refusal(t("That is too large for the proxy in front of this server."), TOO_LARGE);
  const answer = await (response.ok && read ? response.text() : response.json()).catch(unanswered);
  heardFromServer();
  if (!response.ok) throw new Refusal(answer.in_a_form ?? answer.detail, response.status, answer.option);
  return read ? read(answer, response.headers) : answer;
}

/** @returns {never} */
function unanswered() {
  throw new NoAnswer();
}

/** @param {string} id @param {Parameters<typeof rememberTable>[1]} seat */
function keepSeat(id, seat) {
  if (!rememberTable(id, { names: [], seen: Date.now(), ...seat })) {
    throw new Refusal(t("This browser will not store your seat. Allow it to keep data for this site."));
  }
}

/** Not `randomUUID`, which is withheld from plain HTTP. */
function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} code @returns {Promise<{id: string, seat: number | null}>} */
export function findByCode(code) {
  return ask("/codes", { body: { code } });
}

/** A double tap makes one table. @type {Promise<string> | undefined} */
let sitting;
addEventListener("pageshow", () => {
  sitting = undefined;
});

/** Make a table, and go to it. Returns its id. @param {SetUp} setUp */
export function sitDown(setUp) {
  sitting ??= makeTable(setUp).catch((error) => {
    sitting = undefined;
    throw error;
  });
  return sitting;
}

/** @param {SetUp} setUp */
async function makeTable(setUp) {
  const { id, token } = await ask("/tables", { body: { hints: recall("hints", true), ...setUp } });
  keepSeat(id, { token, game: setUp.game });
  location.assign(`/tables/${id}`);
  return String(id);
}

/** @param {string[]} tables @returns {Promise<{under_way: string[]}>} */
export function tablesUnderWay(tables) {
  return ask("/unfinished", { body: { tables } });
}

/** Nobody asked for these, so a break in the line is waited out. @param {string} puzzle @returns {Promise<any>} */
export function answersTo(puzzle) {
  return ask(`/puzzles/${puzzle}/answers`, {}).catch(async (error) => {
    if (!(error instanceof NoAnswer)) throw error;
    await serverIsBack();
    return answersTo(puzzle);
  });
}

/** @param {File} file @returns {Promise<{games: Listed[]}>} */
export function gamesIn(file) {
  return ask(`/files?${new URLSearchParams({ name: file.name })}`, { body: file });
}

/** @param {File} file @param {number} number @returns {Promise<Opened>} */
export function gameIn(file, number) {
  return ask(`/files/${number}?${new URLSearchParams({ name: file.name })}`, { body: file });
}

/**
 * Make a table of a game from a file, and go to it.
 * @param {Opened} game
 * @param {string[]} [seats] Who plays on. Without them, the game is reviewed.
 */
export async function sitDownAt({ game, record }, seats) {
  const query = new URLSearchParams(seats && [["play_on", "true"], ...seats.map((seat) => ["seats", seat])]);
  query.set("hints", String(recall("hints", true)));
  const { id, token } = await ask(`/files/1/table?${query}`, { body: new Blob([record]) });
  keepSeat(id, { token, game, opened: true });
  location.assign(`/tables/${id}${seats ? "" : "#review"}`);
}

export class TableClient {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.token = recallTable(id)?.token;
  }

  /** @returns {Promise<State>} */
  newest() {
    return ask(`/tables/${this.id}`, { token: this.token });
  }

  /** @param {number} seq @returns {Promise<State>} */
  stateAt(seq) {
    return ask(`/tables/${this.id}?seq=${seq}`, { token: this.token });
  }

  /** @param {string} route Under the table's own address. */
  get(route) {
    return ask(`/tables/${this.id}/${route}`, { token: this.token });
  }

  /** @param {string} format @returns {Promise<File>} */
  file(format) {
    return ask(`/tables/${this.id}/record?format=${format}`, {}, (text, headers) => {
      const names = /filename="(.*)"(?:; filename\*=UTF-8''(.*))?/.exec(
        headers.get("Content-Disposition") ?? "",
      );
      return new File([text], decodeURIComponent(names?.[2] ?? names?.[1] ?? ""));
    });
  }

  /** @returns {Promise<Hint>} */
  hint() {
    return this.get("hint");
  }

  /** @param {string} action @returns {Promise<{objection: string | null, dice: number}>} */
  preview(action) {
    return this.get(`preview?${new URLSearchParams({ action })}`);
  }

  /** @param {string} route @param {object} body */
  send(route, body) {
    return ask(`/tables/${this.id}/${route}`, { token: this.token, body });
  }

  /** @param {{name?: string, code?: string}} claim */
  async takeSeat(claim) {
    // The token is kept before the seat is asked for, so that a lost answer does not lose the seat.
    this.token ??= newToken();
    keepSeat(this.id, { token: this.token, opened: true });
    await this.send("seats", { ...claim, token: this.token });
  }

  /** Go to the next table of the same company. @param {string} game */
  async rematch(game) {
    const { id } = await this.send("rematch", {});
    if (!recallTable(id)) keepSeat(id, { token: this.token, game });
    location.assign(`/tables/${id}`);
  }

  delete() {
    return ask(`/tables/${this.id}`, { token: this.token, method: "DELETE" });
  }
}
