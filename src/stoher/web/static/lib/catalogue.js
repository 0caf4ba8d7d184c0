// The games, as the server lists them in the page.

import { byId } from "./dom.js";
import { household } from "./household.js";
import { holds } from "./rules-in-force.js";

/** @typedef {{id: string, number: number, name: string, aim: string, kind: string, players: number[], minutes: number, decided_by: string, has_dice: boolean, has_stakes: boolean, is_for_children: boolean}} Listed */

/** @typedef {{when: import("./rules-in-force.js").Condition, name: string, minutes: number}} Variant */

/** @type {Listed[]} */
export const GAMES = JSON.parse(byId("games").textContent).map(asTheFamilyPlaysIt);

/** @param {Listed & {variants?: Variant[], usual?: Record<string, unknown>}} game */
function asTheFamilyPlaysIt({ variants = [], usual = {}, ...game }) {
  return { ...game, ...variants.find(({ when }) => holds(when, household().rules[game.id] ?? usual)) };
}

/** @param {string} id */
export function listed(id) {
  return GAMES.find((game) => game.id === id) ?? GAMES[0];
}
