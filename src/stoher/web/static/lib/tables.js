// This browser's tables: making one, keeping its token, and calling the application about it.

import { family, personCalled } from "./family.js";
import { refreshHousehold } from "./household.js";
import { recall, recallTable, rememberTable } from "./memory.js";
import { go } from "./navigation.js";
import { Refusal } from "./refusals.js";
import { call } from "./transport.js";
import { t } from "./words.js";

/** So that a double tap makes one table. @type {Promise<void> | undefined} */
let starting;
addEventListener("pageshow", () => {
  starting = undefined;
});

/** Make a table, and go to it. @param {SetUp} setUp */
export function startGame(setUp) {
  return goOnce(async () => {
    const { id, token } = await call("create_table", { hints: recall("hints", true), ...setUp });
    keepToken(id, { token, game: setUp.game });
    // A newcomer has just been given a colour, which the table should have from the start.
    if (setUp.names?.some((name) => name && !personCalled(family(), name))) await refreshHousehold();
    return `/tables/${id}`;
  });
}

/** Go to one of the household's games, whichever device it was played at. @param {string} id @param {string} [hash] */
export function goToGame(id, hash = "") {
  return goOnce(async () => (isAPad(id) ? pathOf(id) : `/tables/${await tableOf(id)}${hash}`));
}

/** Whether one of the household's games was kept on a score pad, and so has no table. @param {string} id */
export function isAPad(id) {
  return id.startsWith("pad-");
}

/** @param {string} id */
export function pathOf(id) {
  return isAPad(id) ? `/pad?id=${id}` : `/tables/${id}`;
}

export function goToTheEveningsGame() {
  return goOnce(async () => `/tables/${kept(await call("play_evening", { hints: recall("hints", true) }))}`);
}

/** The id of the table at which this browser can reach one of the household's games. @param {string} id */
export async function tableOf(id) {
  return kept(await call("resume_game", { table_id: id }, recallTable(id)?.token));
}

/** @param {App.Resumed} resumed */
function kept({ id, game, token }) {
  if (token && token !== recallTable(id)?.token) keepToken(id, { token, game, opened: true });
  return id;
}

/** @param {() => Promise<string>} findPath */
function goOnce(findPath) {
  starting ??= findPath().then(go, (error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

/**
 * Make a table of a game from a file, and go to it.
 * @param {App.OpenedGame} game
 * @param {string[]} [seats] Who plays on. Without them, the game is reviewed.
 */
export async function importGame({ game, record }, seats) {
  const { id, token } = await call("import_game", {
    content: new Blob([record]),
    number: 1,
    seats,
    play_on: Boolean(seats),
    hints: recall("hints", true),
  });
  keepToken(id, { token, game, opened: true });
  go(`/tables/${id}${seats ? "" : "#review"}`);
}

export class TableClient {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.token = recallTable(id)?.token;
  }

  /**
   * Call the application about this table, with this browser's token.
   * @template {Method} M
   * @param {M} method
   * @param {TableArguments<M>} args
   */
  call(method, args) {
    return call(method, /** @type {any} */ ({ table_id: this.id, ...args }), this.token);
  }

  /** @param {{name?: string, code?: string}} claim */
  async join(claim) {
    // The token is kept before the seat is asked for, so that a lost answer does not lose the seat.
    this.token ??= newToken();
    keepToken(this.id, { token: this.token, opened: true });
    await this.call("join", { ...claim, token: this.token });
  }

  /** Take up the household's seats, if no other device is using them. Resolves to whether that worked. */
  async findSeats() {
    const { token } = await this.call("find_seats", {});
    if (!token || token === this.token) return false;
    keepToken(this.id, { token, opened: true });
    this.token = token;
    return true;
  }

  /** Go to the next table, with the same seats. @param {string} game */
  async goToRematch(game) {
    const { id } = await this.call("rematch", {});
    if (!recallTable(id)) keepToken(id, { token: this.token, game });
    go(`/tables/${id}`);
  }
}

/** @param {string} id @param {Parameters<typeof rememberTable>[1]} table */
function keepToken(id, table) {
  if (!rememberTable(id, table)) {
    throw new Refusal(t("This browser will not store your seat. Allow it to keep data for this site."));
  }
}

/** Not `randomUUID`, which a browser does not offer over plain HTTP. */
function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
