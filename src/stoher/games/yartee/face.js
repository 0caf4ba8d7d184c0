// Yartee: a score sheet on the kitchen table. Five of a kind ride past on a rocket.

import { CREAM, disc, GOLD, line, OUTLINE, RED, shape } from "../../kit/scenery.js";
import { sheetFace } from "../../kit/sheet-face.js";

/** @type {import("../../kit/sheet-moments.js").Float} */
const rocket = (load) => [
  ...load,
  shape("M-130 4q-40-14-90 16 50 30 90 16Z", "#ff8a2a"),
  shape("M-130 10q-24-6-52 10 28 16 52 10Z", GOLD),
  shape("M-96 0l-50-30 14 50-14 50 50-30Z", RED, OUTLINE),
  shape("M-132 4q10-6 30-6H118v44H-102q-20 0-30-6Z", CREAM, OUTLINE),
  shape("M118-2q34 2 56 22-22 20-56 22Z", RED, OUTLINE),
  line("M-84 0v40M100 0v40", RED, 8),
  ...[-40, 8, 56].map((x) => disc(x, 20, 11, "#8fdcf0", OUTLINE)),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return sheetFace(root, table, new URL("setting.svg", import.meta.url), rocket);
}
