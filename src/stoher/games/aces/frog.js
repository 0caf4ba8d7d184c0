// The frog king who sits on the well, and eats the ones.

import { actor } from "../../kit/moments.js";
import { disc, edgedDice, GOLD, INK, line, OUTLINE, shape, words } from "../../kit/scenery.js";

/** @type {Record<string, Point>} */
export const { PERCH, MOUTH } = { PERCH: [200, 204], MOUTH: [200, 102] };
export const TONGUE = "#f2708a";
const [SKIN, DARK_SKIN, BELLY] = ["#7fd34e", "#58b23e", "#f6f7c0"];
const EDGE = { ...OUTLINE, "stroke-width": 3 };

export const smile = () => line("M-56-112Q0-82 56-112M-61-108l9-8M61-108l-9-8", INK, 4);

export const gape = () => shape("M-56-114Q0-106 56-114C50-66-50-66-56-114Z", "#7a1f35", EDGE);

/** @param {number} side */
function eye(side) {
  const x = 47 * side;
  return [
    disc(x, -150, 19, "#fff", OUTLINE),
    disc(x - 3 * side, -146, 10, INK),
    disc(x - 3 * side - 3, -150, 3.5, "#fff"),
  ];
}

/** The hind leg, with its webbed foot. @param {number} side @param {number} splay */
function leg(side, splay) {
  const d = "M50-50C84-96 122-50 84-10l20 8-15 4 6 11-17-4-6 11-12-11-14 2Z";
  return shape(d, DARK_SKIN, { ...EDGE, transform: `scale(${side} 1) translate(${splay})` });
}

/** His belly tells how many dice he has eaten. @param {number} eaten @param {number} fullness From 0 to 1. */
export function frog(eaten, fullness) {
  const girth = 84 + 34 * fullness;
  const oval = (/** @type {number} */ reach, /** @type {number} */ top, /** @type {number} */ bottom) =>
    `M0 ${bottom}C${-reach} ${bottom} ${-reach} ${top} 0 ${top}S${reach} ${bottom} 0 ${bottom}Z`;
  return actor(
    "frog",
    PERCH,
    leg(-1, 14 * fullness),
    leg(1, 14 * fullness),
    shape(oval(girth + 10, -104, 6), SKIN, EDGE),
    shape(oval(girth - 12, -84, 2), BELLY),
    shape(
      "M0-74C-84-74-96-112-71-137A27 27 0 1 1-20-149h40A27 27 0 1 1 71-137C96-112 84-74 0-74Z",
      SKIN,
      EDGE,
    ),
    shape("M-24-146l-7-52 18 13L0-202l13 17 18-13-7 52Z", GOLD, EDGE),
    edgedDice([1], 0, -165, 31),
    ...eye(-1),
    ...eye(1),
    line("M-66-101h0M66-101h0", "#f9a8a0", 15),
    line("M-7-124h0M7-124h0", INK, 4),
    words(0, -35, eaten, 58, INK),
    actor("mouth", [0, 0], smile()),
  );
}
