// A suit of Heaven and Nine as a dragon kite: a link for each throw, with the best one behind the head.

import { actor } from "../../kit/moments.js";
import { box, CREAM, dice, disc, FINE_OUTLINE, GOLD, INK, line, shape } from "../../kit/scenery.js";
import { svg } from "../../lib/dom.js";

/** @typedef {{name: string, dice: number[], ways: number[][]}} Link */

const [TOP, BOTTOM] = [62, 290];
export const SUITS = [
  { x: 40, inwards: 1, step: 22, colour: "#c8372d" },
  { x: 360, inwards: -1, step: 42, colour: "#1c7a62" },
];

/** @param {number} suit @param {number} place @returns {Point} */
export function linkAt(suit, place) {
  const { x, inwards, step } = SUITS[suit];
  return [x + 9 * inwards * Math.sin((place * step) / 36), TOP + place * step];
}

/** @param {string} colour */
function head(colour) {
  return [
    line("M-8-14l-8-15m4 7-9-1M2-15l-2-15m1 7 7-5", GOLD, 3.5),
    shape("M-12-14l-15 2 8 7-10 6 11 4-6 10 16-3Z", GOLD, FINE_OUTLINE),
    shape("M2 4h26l-2 8H2Z", CREAM, FINE_OUTLINE),
    shape("M-16 0c0-20 26-21 29-8l13-1c8-7 13 9 5 13L6 5l21 7C18 22-16 22-16 0Z", colour, FINE_OUTLINE),
    disc(2, -6, 5.5, "#fff", FINE_OUTLINE),
    line("M3.5-6h0M28-4h0", INK, 3.5),
    line("M31 0q12 0 10-10t8-9", GOLD, 2),
  ];
}

/** @param {Link[]} links @param {number} suit */
export function dragon(links, suit) {
  const { x, inwards, step, colour } = SUITS[suit];
  const body = links.map(({ ways }, place) => {
    const half = ways.length > 1 ? 20 : 12;
    const size = ways.length > 1 ? 17 : 19;
    return actor(
      `link ${suit} ${place}`,
      linkAt(suit, place),
      shape("M-38-5l12 1v8ZM38-5l-12 1v8Z", GOLD, FINE_OUTLINE),
      box([-28, -half, 56, 2 * half], colour, { rx: 12, ...FINE_OUTLINE }),
      ...ways.map((way, nth) => dice(way, 0, 17.5 * (nth - (ways.length - 1) / 2), size, "chinese")),
    );
  });
  const face = svg("g", { transform: `scale(${inwards} 1)` }, ...head(colour));
  return [
    line(`M${x} ${TOP + step * (links.length - 1)}V${BOTTOM + 10}`, CREAM, 1.5),
    ...body.reverse(),
    actor(`head ${suit}`, [x, TOP - 16 - step / 2], face),
  ];
}
