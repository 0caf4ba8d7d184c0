// Basketball's court: the shooter, the rival, and the giraffe who holds up the basket.

import { crown } from "../../kit/company.js";
import { standing, tag } from "../../kit/line-up.js";
import { actor } from "../../kit/moments.js";
import { at, box, CREAM, disc, INK, line, OUTLINE, RED, shape, token, words } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";

/** @typedef {import("../../kit/figure.js").Manner} Manner */

const [ORANGE, SEAM, HIDE, PATCH] = ["#f08a30", "#4a2410", "#f8c74e", "#b5651f"];
const [POINTS_IN_A_BALL, WIDEST_ROW] = [7, 6];
/** @type {Record<string, Point>} */
export const { SHOOTER, RIM, HEAP } = { SHOOTER: [74, 310], RIM: [232, 172], HEAP: [256, 300] };

/** @param {number} radius */
export const ball = (radius) =>
  at(
    0,
    0,
    radius / 10,
    disc(0, 0, 10, ORANGE, { stroke: SEAM, "stroke-width": 1 }),
    line("M-10 0h20M0-10v20M-7-7q6 7 0 14M7-7q-6 7 0 14", SEAM, 0.8),
  );

/** @param {Manner["mood"]} mood @returns {Manner} */
export const inKit = (mood, hasBall = false) => ({
  mood,
  pose: hasBall ? "wave" : undefined,
  with: [line("M-13-48q13-4 26 0", CREAM, 3.5), hasBall && at(24, -47, 1, ball(10))],
});

/** It turns about the top of the neck, which is in the setting. @param {boolean} isAmazed */
export function giraffeHead(isAmazed) {
  const eye = (/** @type {number} */ x) => [
    disc(x, -14, isAmazed ? 12 : 9, "#fff", OUTLINE),
    disc(x - 2, -12, isAmazed ? 3 : 5, INK),
  ];
  return [
    line("M-24-24l-3-20M-4-24l4-20", PATCH, 7),
    disc(-27, -46, 6, PATCH, OUTLINE),
    disc(0, -46, 6, PATCH, OUTLINE),
    shape("M10-16q12-24 36-18-4 26-36 18Z", HIDE, OUTLINE),
    shape("M-64-6C-48-12-44-32-14-32c44 0 44 58 4 60l-54 4Z", HIDE, OUTLINE),
    shape("M-64-7c-34-2-36 42-2 41 38 0 34-39 2-41Z", "#fde7bd", OUTLINE),
    line("M-77 5v2M-64 3v2", INK, 4),
    line("M-80 20q18 10 34-4", INK, 2.5),
    disc(-16, 12, 7, "#f59a78"),
    ...eye(-34),
    ...eye(-12),
  ];
}

/** The balls that have gone in. @param {number} points */
export function heap(points) {
  const spots = range(WIDEST_ROW)
    .flatMap((row) => range(WIDEST_ROW - row).map((nth) => [16 * nth + 8 * row - 40, -13 * row]))
    .slice(0, Math.ceil(points / POINTS_IN_A_BALL));
  const each = (/** @type {string} */ drawing) => spots.map((spot) => `M${spot}${drawing}`).join("");
  return [
    shape(each("m-8 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0"), ORANGE, { stroke: SEAM }),
    line(each("m-8 0h16m-8-8v16"), SEAM, 0.7),
  ];
}

/** @param {number} points */
export const total = (points) => words(0, 0, points, 68, INK, 112);

/** @param {number} seat @param {number} points */
function basket(seat, points) {
  const net = "M-42 0l18 58M42 0 24 58M-42 0 8 58 33 29 14 4-24 58M42 0-8 58-33 29-14 4 24 58";
  return [
    line("M196 76l44-20 28 20", CREAM, 3),
    box([160, 72, 144, 100], "#fffaf0", { ...OUTLINE, rx: 12 }),
    box([167, 79, 130, 86], "none", { stroke: RED, "stroke-width": 4, rx: 7 }),
    token(seat, 164, 76, 34),
    actor("total", [232, 120], total(points)),
    actor(
      "net",
      RIM,
      line(net, INK, 5),
      line(net, "#fff", 2.6),
      ...[INK, "#f0641f"].map((colour, nth) => line("M-46 0q46 18 92 0-46-14-92 0", colour, 10 - 3.5 * nth)),
    ),
  ];
}

/** At the end, the winner takes the shooter's place. @type {import("../../kit/dice-table.js").Look["scene"]} */
export function scene({ points }, { over, winners, to_move: mover }) {
  const star = (over ? winners[0] : mover) ?? 0;
  const rival = 1 - star;
  return [
    actor("heap", HEAP, ...heap(points[star])),
    ...basket(star, points[star]),
    actor("giraffe", [308, 36], ...giraffeHead(false)),
    standing(rival, [176, 292], 1.1, { ...inKit(over ? "sad" : "worried"), facesLeft: true }),
    at(176, 306, 1.3, tag(0, 0, points[rival])),
    standing(star, SHOOTER, 3, over ? { mood: "glad", with: [crown()] } : inKit("plain", true)),
  ];
}
