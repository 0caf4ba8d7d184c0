// A games evening, as this browser remembers it: who plays, the programme, and the standing.

import { recall, remember } from "./memory.js";

/** @typedef {{game: string, table?: string, points?: number[]}} Item It has points once its game is over. */
/** @typedef {{names: string[], seats: string[], minutes: number, noStakes: boolean, items: Item[]}} Evening */

const [FOR_A_WIN, FOR_A_SHARE] = [2, 1];

/** @returns {Evening | null} */
export function theEvening() {
  return recall("evening", null);
}

/** @param {Evening | null} evening */
export function keepEvening(evening) {
  return remember("evening", evening);
}

/** @param {Evening} evening */
export function standing({ names, items }) {
  return names.map((_, seat) => items.reduce((sum, { points }) => sum + (points?.[seat] ?? 0), 0));
}

/** Returns whether this table is one of the evening's. @param {State} state */
export function noteResult(state) {
  const evening = theEvening();
  const item = evening?.items.find(({ table }) => table === state.id);
  if (!item) return false;
  // At dice, no winner means that all have lost. On a board it is a draw.
  const sharing = state.winners.length || state.has_dice ? state.winners : [...state.names.keys()];
  const worth = sharing.length > 1 ? FOR_A_SHARE : FOR_A_WIN;
  item.points = state.over ? state.names.map((_, seat) => (sharing.includes(seat) ? worth : 0)) : undefined;
  keepEvening(evening);
  return true;
}

/** Its game can be begun again. @param {string} id */
export function noteTableGone(id) {
  const evening = theEvening();
  const item = evening?.items.find(({ table, points }) => table === id && !points);
  if (!item) return;
  item.table = undefined;
  keepEvening(evening);
}
