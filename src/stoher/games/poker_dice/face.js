// Poker dice: a score sheet on a card table. The totals race on winged aces, and five of a kind fly past on one.

import { at, box, CREAM, GOLD, line, OUTLINE, RED, shape } from "../../kit/scenery.js";
import { sheetFace } from "../../kit/sheet-face.js";

/** @type {import("../../kit/sheet-moments.js").Float} */
const ace = (load) => [
  ...[-1, 1].map((side) =>
    shape(
      `M${128 * side} 14q${20 * side}-70 ${66 * side}-74 0 22 ${-12 * side} 30 ${6 * side} 16 ${-14 * side} 24 0 18 ${-40 * side} 20Z`,
      "#fff",
      OUTLINE,
    ),
  ),
  shape("M-116-14H146L122 56H-146Z", CREAM, OUTLINE),
  line("M-112-8H137L118 50H-137Z", GOLD, 2),
  at(-4, 28, 0.85, shape("M0 22C-54-2-30-30 0-13 30-30 54-2 0 22", RED)),
  line("M-126 44l12-22 4 22m-12-7h10", RED, 4),
  ...load,
];

const playingCard = () => [
  box([-56, -148, 112, 160], CREAM, { rx: 12, ...OUTLINE }),
  shape("M0-68 28-34 0 0-28-34Z", RED),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return sheetFace(root, table, new URL("setting.svg", import.meta.url), ace, playingCard);
}
