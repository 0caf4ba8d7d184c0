// The things at Cee-lo's market stall: the paper lanterns, and the panda who minds the pot.

import { heap } from "../../kit/company.js";
import { actor } from "../../kit/moments.js";
import { at, box, CREAM, disc, GOLD, INK, line, OUTLINE, RED, shape, words } from "../../kit/scenery.js";
import { svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const [FUR, BLACK, AMBER] = ["#fffaf0", "#2b2630", "#ffc94d"];

/** @param {Point} middle @param {Point} radii @param {string} fill */
const oval = ([cx, cy], [rx, ry], fill, more = {}) => svg("ellipse", { cx, cy, rx, ry, fill, ...more });

/** @param {() => SVGElement[]} half */
const mirrored = (half) => [...half(), svg("g", { transform: "scale(-1 1)" }, ...half())];

/** It is 140 wide about 0,0, and is lit if something is written on it. @param {string | number} [text] @param {string} [small] */
export function lantern(text, small) {
  const isLit = text !== undefined;
  return svg(
    "g",
    {},
    ...(isLit ? [96, 82] : []).map((radius) => disc(0, 0, radius, "#ffc85a2e")),
    line("M-9 62l-3 20M0 62v23M9 62l3 20", GOLD, 4),
    box([-28, -66, 56, 132], "#b9782a", OUTLINE),
    oval([0, 0], [70, 57], isLit ? AMBER : RED, OUTLINE),
    oval([0, 0], [48, 56], isLit ? "#ffe08a" : "#e0503c"),
    oval([0, 0], [22, 56], isLit ? "#fff0b8" : "#ec6f55"),
    words(0, small ? -12 : 0, text ?? "?", 76, isLit ? "#8f1a14" : CREAM, 116),
    small && words(0, 30, small, 17, INK, 100),
  );
}

/** @param {"plain" | "glad" | "startled"} mood */
export function pandaFace(mood) {
  const eye = () =>
    mood === "glad"
      ? [line("M17 1q7-10 14 0", FUR, 3.5)]
      : [disc(23, -2, mood === "startled" ? 9 : 7, FUR), disc(22, -2, 4.5, BLACK), disc(20.5, -4, 1.6, FUR)];
  const mouth = {
    plain: line("M-12 26q6 8 12-1 6 9 12 1", BLACK, 2.5),
    glad: shape("M-14 25h28c0 21-28 21-28 0Z", "#c8474a", OUTLINE),
    startled: oval([0, 33], [7, 9], "#8c2f2a", OUTLINE),
  };
  return [
    ...mirrored(() => [disc(44, -40, 20, BLACK, { stroke: "#b98aa8", "stroke-width": 2 })]),
    oval([0, 0], [62, 51], FUR, OUTLINE),
    ...mirrored(() => [
      oval([25, 0], [15, 20], BLACK, { transform: "rotate(-28 25 0)" }),
      oval([42, 24], [9, 6], "#f9b9b4"),
      ...eye(),
    ]),
    shape("M-9 13q9-6 18 0-3 9-9 9t-9-9Z", BLACK),
    mouth[mood],
  ];
}

/** It sits on 0,0, and hugs the pot. @param {number} count @param {boolean} isGlad */
export function panda(count, isGlad) {
  return [
    oval([0, -60], [72, 62], FUR, OUTLINE),
    line("M-54-106H54", BLACK, 30),
    actor("panda", [0, -158], ...pandaFace(isGlad ? "glad" : "plain")),
    at(0, -66, 1.05, heap(Math.min(count, 15))),
    shape("M-40-66C-62-30-46 0-28 0h56c18 0 34-30 12-66Z", RED, OUTLINE),
    box([-45, -72, 90, 11], GOLD, OUTLINE),
    ...(count
      ? [words(0, -50, t("Pot"), 14, CREAM, 70), words(0, -22, count, 36, CREAM, 76)]
      : [disc(0, -31, 19, GOLD, OUTLINE), box([-6, -37, 12, 12], RED, { ...OUTLINE, rx: 1 })]),
    ...mirrored(() => [
      line("M58-104q20 22 -2 46", BLACK, 28),
      oval([63, -16], [21, 25], BLACK),
      oval([63, -10], [10, 9], "#f0a9a8"),
      line("M53-26h0M63-31h0M73-26h0", "#f0a9a8", 6),
    ]),
  ];
}

/** An example of each kind of hand, with the best at the top. @param {{dice: number[]}[]} ladder */
export function banner(ladder) {
  return [
    shape("M-27 0h54v100l-27-9-27 9Z", "#7a231c", { stroke: GOLD, "stroke-width": 1.5 }),
    shape("M-7 15l-2-10 5 4 4-6 4 6 5-4-2 10Z", GOLD),
    ...ladder.map(({ dice }, rung) => words(0, 80 - 18 * rung, dice.join("-"), 14, CREAM, 48)),
  ];
}
