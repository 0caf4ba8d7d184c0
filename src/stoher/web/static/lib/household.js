// The household, as the application last described it. A copy is remembered, so that a page need not wait.

import { recall, remember, storedTexts } from "./memory.js";
import { Refusal } from "./refusals.js";
import { call } from "./transport.js";

/** @typedef {{[M in Method]: App.Results[M] extends App.Overview ? M : never}[Method]} Change */

/** @type {App.Overview} */
const EMPTY = {
  people: [],
  small_children: [],
  outdated_names: {},
  under_way: [],
  ticked: [],
  favourites: [],
  rules: {},
  named_rules: {},
  head_starts: {},
  evening: null,
  latest_days: [],
};
/** Version 0.1.0 kept the whole family under these keys. */
const EARLIER_KEYS = /^(family|evening|(table|played|answers|set-up):.*)$/;

let overview = remembered();
let [asked, answered] = [0, 0];
/** @type {(() => void)[]} */
const views = [];

export function household() {
  return overview;
}

/**
 * Show the remembered household whenever the page is shown, and again if the application has a newer one.
 * @param {() => void} show
 */
export function showingHousehold(show) {
  views.push(show);
  addEventListener("pageshow", async () => {
    overview = remembered();
    show();
    if (await refreshHousehold()) show();
  });
}

/** Draw again whatever on this page shows the household. */
export function showHousehold() {
  for (const show of views) show();
}

/** Resolves to whether it has changed. If the application cannot be asked, the remembered one serves. */
export async function refreshHousehold() {
  const before = JSON.stringify(overview);
  try {
    const earlier = recall("taken-over", false) ? [] : storedTexts(EARLIER_KEYS);
    if (earlier.length) await changeHousehold("take_over", { content: new Blob([JSON.stringify(earlier)]) });
    else await changeHousehold("get_overview", {});
    remember("taken-over", true);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return JSON.stringify(overview) !== before;
}

/**
 * Call a method that answers with the overview. It rejects with a `Refusal`.
 * @template {Change} M
 * @param {M} method
 * @param {App.Arguments[M]} args
 */
export async function changeHousehold(method, args) {
  const number = ++asked;
  const answer = await call(method, args);
  if (number < answered) return; // A later question was answered sooner.
  answered = number;
  overview = answer;
  remember("household", overview);
}

/** By game, the id of the table that was last left unfinished. */
export function waitingAt() {
  const games = overview.under_way.filter((game) => !game.is_superseded);
  return new Map(games.reverse().map(({ game, id }) => [game, id]));
}

function remembered() {
  return { ...EMPTY, ...recall("household", EMPTY) };
}
