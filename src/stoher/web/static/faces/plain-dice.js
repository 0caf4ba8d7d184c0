// The table of a dice game that has no face of its own yet: everybody's score, above the dice.

import { diceTable } from "../kit/dice-table.js";
import { at, backdrop, roster, SHADE } from "../kit/scenery.js";

/** @type {import("../kit/dice-table.js").Look["scene"]} */
const scene = (_, state) => [
  backdrop(SHADE),
  at(
    200,
    160,
    1.7,
    roster(state, [...state.names.keys()], [-110, -68, 220, 136], (seat) => state.scores[seat]),
  ),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, { scene });
}
