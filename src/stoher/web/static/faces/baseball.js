// Baseball with five dice: a ball that flies as far as the total, and the fence at 25.

import { diceTable } from "../kit/dice-table.js";
import {
  at,
  backdrop,
  box,
  CREAM,
  disc,
  GOLD,
  INK,
  line,
  lineScore,
  OUTLINE,
  pot,
  RED,
  roster,
  shape,
  words,
} from "../kit/scenery.js";
import { t } from "../lib/words.js";

/** @type {import("../kit/dice-table.js").Look["scene"]} */
const scene = (view, state) => {
  const x = (/** @type {number} */ total) => 50 + 11 * total;
  const many = state.names.length > 4;
  const field = [
    shape("M0 176H400v50H0Z", "#4f9a45"),
    line("M22 170 52 96", "#e9c58a", 12),
    line(`M50 150Q${(50 + x(view.so_far)) / 2} ${150 - 8 * view.so_far} ${x(view.so_far)} 150`, "#fff9", 3),
    view.needed && box([x(view.needed - 0.5) - 3, 110, 6, 68], GOLD, OUTLINE),
    view.needed && words(x(view.needed - 0.5), 96, view.needed, 20, INK),
    disc(x(view.so_far), 150, 19, CREAM, OUTLINE),
    words(x(view.so_far), 150, view.so_far, 19, RED),
    ...[5, 10, 15, 20, 25, 30].map((total) => words(x(total), 190, total, 13)),
    view.pot > 0
      ? pot(view.pot, 340, 36, t("Pot"))
      : roster(
          state,
          [...view.bets.keys()].filter((seat) => view.bets[seat]),
          [290, 8, 104, 30],
          (seat) => view.bets[seat],
        ),
  ];
  return [
    backdrop("#c9743c"),
    at(many ? 100 : 0, 0, many ? 0.5 : 1, ...field),
    lineScore(
      state,
      { line: view.line, periods: view.periods },
      many ? [6, 116, 388, 200] : [6, 208, 388, 108],
    ),
  ];
};

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, { scene });
}
