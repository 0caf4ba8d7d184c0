// Yartee: a score sheet on the kitchen table. The totals are a race past planets, and five of a kind ride by on a rocket.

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

const planet = () => [
  line("M-92-70C-130-30 130-150 92-128", "#c9a8f0", 9),
  disc(0, -105, 54, "#ffd9a0"),
  line("M-150 20h0M120-20h0M170 60h0M-60 70h0M190-130h0", "#fff", 9),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return sheetFace(root, table, new URL("setting.svg", import.meta.url), rocket, planet);
}
