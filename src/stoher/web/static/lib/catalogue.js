// The games, as the server lists them in the page.

import { byId } from "./dom.js";

/** @typedef {{id: string, number: number, name: string, aim: string, kind: string, players: number[], minutes: number, decided_by: string, has_dice: boolean, has_stakes: boolean, is_for_children: boolean}} Listed */

/** @type {Listed[]} */
export const GAMES = JSON.parse(byId("games").textContent);

/** @param {string} id */
export function listed(id) {
  return GAMES.find((game) => game.id === id) ?? GAMES[0];
}
