// Buck dice: a bucket each, filling up to fifteen.

import { diceTable } from "../kit/dice-table.js";
import { backdrop, CREAM, dice, INK, line, places, shape, words } from "../kit/scenery.js";
import { t } from "../lib/words.js";

/** @type {import("../kit/dice-table.js").Look["scene"]} */
const scene = (view, state) => [
  backdrop("#a67f26"),
  words(186, 28, t("Point number"), 19, CREAM, 170, "end"),
  dice([view.point ?? 0], 220, 28, 42),
  ...places(state, [4, 54, 392, 264], (seat) => {
    const share = view.points[seat] / view.full;
    const [y, half] = [62 - 92 * share, 34 + 14 * share];
    return [
      line("M-48-30C-48-74 48-74 48-30", "#4a4f57", 4),
      shape("M-48-30h96L34 62h-68Z", "#c9ced6"),
      shape(`M${-half} ${y}H${half}L34 62h-68Z`, share === 1 ? "#4fcf85" : "#58aee0"),
      line("M-48-30h96L34 62h-68Z", INK, 3),
      words(0, 16, share === 1 ? "✓" : view.points[seat], 40, INK),
    ];
  }),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, { scene });
}
