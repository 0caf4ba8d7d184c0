// Sumo's wrestlers: a frog who fights for even, and a rabbit who fights for odd.

import { CREAM, disc, INK, line, OUTLINE, shape } from "../../kit/scenery.js";
import { svg } from "../../lib/dom.js";

/** @typedef {"ready" | "glad" | "dizzy"} Mood */

export const BELTS = ["#1f4f96", "#6b2f8c"];
const COATS = ["#6fbf54", "#f4ede4"];
const BELLIES = ["#e4f2b0", "#ffd9d2"];

/** @param {number} x @param {number} y @param {Mood} mood */
function eye(x, y, mood) {
  if (mood === "glad") return line(`M${x - 4} ${y + 2}q4-7 8 0`, INK, 2);
  if (mood === "dizzy") return line(`M${x - 3} ${y - 3}l6 6m0-6-6 6`, INK, 2);
  return line(`M${x + 1} ${y}v1`, INK, 6);
}

/** @param {Mood} mood */
const frogsHead = (mood) => [
  shape("M-20-82a11 11 0 1 1 21-6h6a11 11 0 1 1 21 6c14 26-62 26-48 0Z", COATS[0], OUTLINE),
  ...[-10, 18].flatMap((x) => [disc(x, -90, 7, "#fff"), eye(x, -90, mood)]),
  mood === "glad"
    ? shape("M-10-77h30q-15 18-30 0Z", "#8c2f2a")
    : line(mood === "dizzy" ? "M-8-72q13-8 26 0" : "M-12-76q17 8 34 0", INK, 2),
];

/** @param {Mood} mood */
const rabbitsHead = (mood) => [
  shape("M-12-92c-22-40 12-46 12-4M6-96c0-44 32-34 12 4", COATS[1], OUTLINE),
  line("M-8-102l-4-14M14-102l4-13", "#f4a096", 4),
  svg("ellipse", { cx: 4, cy: -81, rx: 23, ry: 19, fill: COATS[1], ...OUTLINE }),
  ...[-3, 15].map((x) => eye(x, -85, mood)),
  shape("M3-73h8v7H3Z", "#fff", { stroke: INK }),
  line("M7-78v4m-8 0q8 3 16 0", INK, 1.5),
  line("M6-79h2", "#e0766c", 4),
];

/** It stands on 0,0, facing the middle of the ring. Its belt has two spots for even, or one for odd. @param {number} side @param {Mood} mood */
export function wrestler(side, mood = "ready") {
  const arms =
    mood === "ready" ? "M-26-58q-20 6-18 24M26-58q16 2 24 12" : "M-26-58q-18-6-22-26M26-58q18-6 22-26";
  const limbs = `${arms}M-16-22q-18 2-14 16h-6M16-22q18 2 14 16h6`;
  return svg(
    "g",
    { transform: side ? "scale(-1 1)" : null },
    line(limbs, INK, 17),
    line(limbs, COATS[side], 13),
    svg("ellipse", { cy: -43, rx: 36, ry: 33, fill: COATS[side], ...OUTLINE }),
    svg("ellipse", { cx: 5, cy: -44, rx: 22, ry: 19, fill: BELLIES[side] }),
    shape("M-35-36q35 12 70 0l-6 13-11 4v15h-28v-15l-19-4Z", BELTS[side], OUTLINE),
    line(side ? "M4-17h0" : "M-2-13h0M10-22h0", CREAM, 8),
    ...(side ? rabbitsHead(mood) : frogsHead(mood)),
  );
}
