// Two-dice baseball, in a stadium.

import { diamond } from "../../kit/diamond.js";
import { diceTable } from "../../kit/dice-table.js";

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, diamond(new URL("setting.svg", import.meta.url), table));
}
