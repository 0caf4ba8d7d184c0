// The ship and those who sail in it. The waterline is at 0, and the bow is on the right.

import {
  at,
  box,
  CREAM,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  inColourOf,
  line,
  OUTLINE,
  RED,
  shape,
} from "../../kit/scenery.js";

const SKINS = ["#ffe2c2", "#c98d5a", "#f3c9a0", "#8f5c36"];
const [TIMBER, FOAM, NAVY] = ["#553418", "#bfeaf0", "#1d2c4d"];
export const PORTHOLES = [-128, -89, -50, -11, 28, 67];

/** @param {number} left @param {number} waves */
export const wash = (left, waves) => line(`M${left} 0q11 8 22 0${"t22 0".repeat(waves - 1)}`, FOAM, 7);

/** The middle of the big sail is at 28,-176. @param {number} seat */
export const rigging = (seat) =>
  inColourOf(
    seat,
    line("M24-60V-250", TIMBER, 8),
    line("M24-244 178-92", TIMBER, 1.5),
    shape("M28-254q22-4 48 7-24 1-48 10Z", "currentColor", OUTLINE),
    shape("M128-206l52 92-52-8q12-40 0-84Z", "currentColor", OUTLINE),
    shape("M-66-228H110q26 54 6 108-90-14-182 0 14-54 0-108Z", CREAM, OUTLINE),
    shape("M-66-228H110l5 12H-63Z", "currentColor", OUTLINE),
    line("M-72-229H116", TIMBER, 6),
  );

/** It has a face at the bow. @param {number} seat */
export const hull = (seat) =>
  inColourOf(
    seat,
    shape("M-184-82h82v18H130l52-18Q178-24 138 0H-146Q-180-30-184-82Z", "#a85a26", OUTLINE),
    shape("M-185-86h86v18H130l54-19-2 14-50 18H-112v-17h-72Z", "currentColor", OUTLINE),
    ...PORTHOLES.map((x) => disc(x, -29, 16, NAVY, { stroke: GOLD, "stroke-width": 4 })),
    disc(134, -40, 12, "#fff", OUTLINE),
    disc(137, -40, 6, INK),
    disc(139, -42, 2, "#fff"),
    line("M110-24h0", "#f08a70", 14),
    line("M122-20q16 12 36 1", INK, 3.5),
  );

/** Both hats fit a `figure`. */
export const captainsHat = () => [
  shape("M-20-48q6-4 9-13 12-9 24 0 3 9 9 13-21-5-42 0Z", NAVY, FINE_OUTLINE),
  line("M-16-50q17-4 34 0M1-58h0", GOLD, 2.5),
];
export const paperHat = () => [
  shape("M-11-54 1-69l12 15ZM-18-54h38l-4 6h-30Z", "#fff", { stroke: INK, "stroke-linejoin": "round" }),
];

/** About 0,0. @param {number} nth */
export const sailorsHead = (nth, cap = "#fff") => [
  disc(0, 0, 8, SKINS[nth % SKINS.length], { stroke: INK }),
  line("M-2.5-.5h0M3.5-.5h0", INK, 2),
  line("M-2 3q2.5 2.5 5 0", INK, 1),
  shape("M-7-4l-1-6H8l-1 6Z", cap, { stroke: INK, "stroke-linejoin": "round" }),
];

/** In a striped shirt, waving, and 34 high. @param {number} nth */
export const sailor = (nth, cap = "#fff") => [
  line("M6-14l5-8", INK, 4.5),
  line("M6-14l5-8", SKINS[nth % SKINS.length], 2.7),
  box([-7, -18, 14, 22], "#fff", { stroke: INK }),
  line("M-5.5-12h11M-5.5-7h11M-5.5-2h11", "#2166b5", 2),
  at(0, -24, 1, ...sailorsHead(nth, cap)),
];

export const mate = () =>
  at(0, 0, 2.1, ...sailor(0, RED), shape("M-7-21q3 0 4 1 3.5 3 7 0l3-1q0 10-7 10t-7-10", "#d9662c"));

/** Until there is a ship, a player makes do with a rubber duck. Its saddle is at -36,-66. */
export const duck = () => [
  shape("M-118-96q34 30 76 26L30-76C110-80 106-20 76 0H-78Q-124-30-118-96Z", "#ffd83a", OUTLINE),
  disc(52, -104, 46, "#ffd83a", OUTLINE),
  line("M22-62h58", "#ffd83a", 16),
  line("M22-118q5-18 22-22", "#fff9", 6),
  shape("M84-106q18 4 38-4 4 14-12 19 8 2 4 8-20 10-36-4Z", "#f0782a", OUTLINE),
  line("M86-93q12 4 24 2", INK, 2),
  disc(66, -114, 12, "#fff", OUTLINE),
  disc(69, -114, 7, INK),
  disc(71, -117, 2.5, "#fff"),
  disc(54, -90, 9, "#ffa060"),
  shape("M-66-48q34 8 66-4c34 0 30 40-6 40-32 0-54-12-60-36Z", "#f5b91e", OUTLINE),
];

/** It hides the legs of somebody who has fallen in. */
export const lifebuoy = () => [
  box([-46, -24, 92, 30], "#fff", { rx: 15, ...OUTLINE }),
  shape("M-30-23h16V5h-16ZM14-23h16V5H14Z", RED),
  at(0, 5, 1, wash(-55, 5)),
];
