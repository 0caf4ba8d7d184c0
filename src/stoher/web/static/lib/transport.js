// The page's only way to the application: `call` a method, `watch` a table, or wait until it is reachable.
// This one uses HTTP and a WebSocket. No other script knows that, and the static site has another in its place.

import { Conflict, NoAnswer, Refusal } from "./refusals.js";
import { language, t } from "./words.js";

// Arguments that the path does not take go in the JSON body, or in the query of a GET or a file.
/** @type {Record<Method, string>} */
const ROUTES = {
  create_table: "POST /api/tables",
  get_state: "GET /api/tables/{table_id}",
  delete_table: "DELETE /api/tables/{table_id}",
  play: "POST /api/tables/{table_id}/actions",
  preview: "GET /api/tables/{table_id}/preview",
  undo: "POST /api/tables/{table_id}/undo",
  offer_draw: "POST /api/tables/{table_id}/draw",
  concede: "POST /api/tables/{table_id}/concede",
  answer: "POST /api/tables/{table_id}/answer",
  resign: "POST /api/tables/{table_id}/resign",
  pause: "POST /api/tables/{table_id}/pause",
  rematch: "POST /api/tables/{table_id}/rematch",
  decline_rematch: "POST /api/tables/{table_id}/decline-rematch",
  get_hint: "GET /api/tables/{table_id}/hint",
  get_readiness: "GET /api/tables/{table_id}/readiness",
  review: "GET /api/tables/{table_id}/review",
  invite: "POST /api/tables/{table_id}/invitation",
  move_seat: "POST /api/tables/{table_id}/seats/{seat}/move",
  find_table: "POST /api/codes",
  join: "POST /api/tables/{table_id}/seats",
  rename: "POST /api/tables/{table_id}/seats/{seat}/name",
  give_seat: "POST /api/tables/{table_id}/seats/{seat}/player",
  stand_in: "POST /api/tables/{table_id}/seats/{seat}/stand-in",
  free_seat: "POST /api/tables/{table_id}/seats/{seat}/free",
  allow_hints: "POST /api/tables/{table_id}/hints",
  allow_help: "POST /api/tables/{table_id}/seats/{seat}/help",
  list_games: "POST /api/files",
  open_game: "POST /api/files/{number}",
  import_game: "POST /api/files/{number}/table",
  get_record: "GET /api/tables/{table_id}/record",
  begin_analysis: "POST /api/analysis",
  analyse_game: "POST /api/files/{number}/analysis",
  analyse_table: "POST /api/tables/{table_id}/analysis",
  check_setup: "POST /api/analysis/setup",
  try_moves: "POST /api/analysis/moves",
  find_lines: "POST /api/analysis/lines",
  relay_lines: "POST /api/analysis/relay",
  find_mistakes: "POST /api/analysis/mistakes",
  judge_move: "POST /api/analysis/verdict",
  save_analysis: "POST /api/analysis/file",
  get_puzzle_answers: "GET /api/puzzles/{puzzle_id}/answers",
  get_daily_puzzle: "GET /api/daily/{date}",
  get_perfect_play: "GET /api/tables/{table_id}/perfect-play",
  get_overview: "GET /api/household",
  add_person: "POST /api/household/people",
  change_person: "POST /api/household/people/{person}",
  mark_small_child: "POST /api/household/people/{person}/small-child",
  join_people: "POST /api/household/people/{person}/doubles",
  claim_games: "POST /api/household/people/{person}/games",
  remove_person: "DELETE /api/household/people/{person}",
  give_head_start: "POST /api/household/people/{person}/head-start",
  save_rules: "POST /api/household/rules/{game}",
  remove_rules: "DELETE /api/household/rules/{game}",
  resume_game: "POST /api/household/games/{table_id}/resume",
  find_seats: "POST /api/household/games/{table_id}/seats",
  find_small_children: "GET /api/household/games/{table_id}/small-children",
  put_away: "POST /api/household/games/{table_id}/put-away",
  get_achievements: "GET /api/household/games/{table_id}/achievements",
  list_history: "GET /api/household/games",
  get_statistics: "GET /api/household/statistics",
  get_days: "GET /api/household/days",
  note_answer: "POST /api/household/answers/{puzzle}",
  begin_pad: "POST /api/household/pads",
  get_pad: "GET /api/household/pads/{pad}",
  write_on_pad: "POST /api/household/pads/{pad}/entries",
  finish_pad: "POST /api/household/pads/{pad}/finish",
  delete_pad: "DELETE /api/household/pads/{pad}",
  begin_evening: "POST /api/household/evening",
  change_programme: "POST /api/household/evening/programme",
  end_evening: "DELETE /api/household/evening",
  play_evening: "POST /api/household/evening/table",
  save_household: "GET /api/household/file",
  merge_household: "POST /api/household/files/merge",
  take_over: "POST /api/household/files/local-storage",
  list_devices: "GET /api/household/devices",
  remove_device: "DELETE /api/household/devices/{device_id}",
  invite_device: "POST /api/household/invitation",
  find_household: "POST /api/household/codes",
  join_household: "POST /api/household/devices",
};

export const reachesOtherDevices = /** @type {boolean} */ (true);

const [TIMEOUT, TIMEOUT_WITH_A_FILE] = [12_000, 60_000];
const [PROBE_EVERY, PROBE_TIMEOUT] = [1000, 4000];
const [CONFLICT, TOO_LARGE] = [409, 413];
/** The server closes a socket with 4000 plus the status of its refusal. @type {Record<number, CloseReason>} */
const CLOSE_REASONS = { 4404: "deleted", 4422: "damaged" };

/**
 * Call one of the application's methods. It rejects with a `Refusal`.
 * @template {Method} M
 * @param {M} method
 * @param {App.Arguments[M]} args
 * @param {string} [token]
 * @returns {Promise<App.Results[M]>}
 */
export async function call(method, args, token) {
  const request = requestFor(ROUTES[method], { ...args }, token);
  // Only these two steps can fail through the server or the network. Any other error is the page's own.
  const response = await fetch(request).catch(noAnswer);
  if (response.status === TOO_LARGE && !response.headers.get("Content-Type")?.includes("json"))
    throw new Refusal(t("That is too large for the proxy in front of this server."));
  const isFile = response.headers.has("Content-Disposition");
  const answer = await (isFile ? savedFile(response) : response.json()).catch(noAnswer);
  markReachable();
  if (response.ok) return answer;
  const Kind = response.status === CONFLICT ? Conflict : Refusal;
  throw new Kind(answer.in_a_form ?? answer.detail, answer.option);
}

/**
 * Hear of a table's present state, each new one, and who is connected. `ping` has the last of these repeated.
 * @param {string} tableId
 * @param {string | undefined} token
 * @param {(message: State | App.Presence) => void} onMessage
 * @param {(reason: CloseReason) => void} onClose It is not called after `close`.
 */
export function watch(tableId, token, onMessage, onClose) {
  const url = `${location.origin.replace("http", "ws")}/api/tables/${tableId}/live?lang=${language}&presence=1`;
  const socket = new WebSocket(url, token ? ["stoher", token] : ["stoher"]);
  socket.onmessage = ({ data }) => {
    markReachable();
    onMessage(JSON.parse(data));
  };
  socket.onclose = ({ code }) => onClose(CLOSE_REASONS[code] ?? "lost");
  return {
    ping: () => socket.send("?"),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

export function isReachable() {
  return fetch("/health", { signal: AbortSignal.timeout(PROBE_TIMEOUT) }).then(
    (response) => response.ok,
    () => false,
  );
}

/** @type {(() => void)[]} */
const waiting = [];
let probeTimer = 0;

/** Resolves when the application is next heard from. @returns {Promise<void>} */
export function whenReachable() {
  if (!waiting.length) keepProbing();
  return new Promise((resolve) => waiting.push(resolve));
}

function keepProbing() {
  clearTimeout(probeTimer);
  probeTimer = setTimeout(async () => {
    if (await isReachable()) markReachable();
    else if (waiting.length) keepProbing();
  }, PROBE_EVERY);
}

function markReachable() {
  clearTimeout(probeTimer);
  for (const resolve of waiting.splice(0)) resolve();
}

/** @param {string} route @param {Record<string, any>} args @param {string} [token] */
function requestFor(route, { content: file, ...args }, token) {
  const [method, template] = route.split(" ");
  const path = template.replace(/{(\w+)}/g, (_, name) => {
    const value = args[name];
    delete args[name];
    return encodeURIComponent(value);
  });
  const url = new URL(`${path}?lang=${language}`, location.href);
  const isJson = method === "POST" && !file;
  for (const [name, value] of isJson ? [] : Object.entries(args))
    for (const each of [value ?? []].flat()) url.searchParams.append(name, each);
  return new Request(url, {
    method,
    headers: {
      "Content-Type": file ? "application/octet-stream" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isJson ? JSON.stringify(args) : file,
    // A hint may rightly take long. A change that takes long has been lost, and can safely be sent again.
    signal: method === "GET" ? undefined : AbortSignal.timeout(file ? TIMEOUT_WITH_A_FILE : TIMEOUT),
  });
}

/** @param {Response} response @returns {Promise<App.SavedFile>} */
async function savedFile(response) {
  const header = response.headers.get("Content-Disposition") ?? "";
  const [, plain = "", accented = plain] = /filename="(.*)"(?:; filename\*=UTF-8''(.*))?/.exec(header) ?? [];
  return { name: decodeURIComponent(accented), text: await response.text() };
}

export function noAnswerError() {
  return new NoAnswer(t("The server does not answer. Is stoher still running?"));
}

/** @returns {never} */
function noAnswer() {
  throw noAnswerError();
}
