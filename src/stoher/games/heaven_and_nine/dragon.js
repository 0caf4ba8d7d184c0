// A suit of Heaven and Nine as a dragon kite: a link for each throw, with the best one behind the head.

import { actor } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  dice,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  line,
  shape,
  words,
} from "../../kit/scenery.js";
import { range, svg } from "../../lib/dom.js";

/** @typedef {{name: string, dice: number[], ways: number[][], settles: boolean}} Link */

const COLOURS = ["#c8372d", "#1c7a62"];
const [NECK, LENGTH, DIE] = [342, 338, 26];
const VERDICTS = [
  { sign: "✓", fill: "#1c6b45", ink: CREAM },
  { sign: "=", fill: GOLD, ink: INK },
  { sign: "✕", fill: "#3d3440", ink: CREAM },
];

/** A link is as wide as it has ways to be thrown. The dragon's middle is at y = 0. @param {Link[]} links @param {number} place @returns {Point} */
export function linkAt(links, place) {
  const waysBefore = (/** @type {number} */ end) => links.slice(0, end).flatMap(({ ways }) => ways).length;
  const share = (waysBefore(place) + links[place].ways.length / 2) / waysBefore(links.length);
  return [NECK - LENGTH * share, 24 * share - 12 + 5 * Math.sin(9 * share)];
}

/** @param {string} colour */
function head(colour) {
  return [
    line("M-8-14l-8-15m4 7-9-1M2-15l-2-15m1 7 7-5", GOLD, 3.5),
    shape("M2 4h26l-2 8H2Z", CREAM, FINE_OUTLINE),
    shape("M-16 0c0-20 26-21 29-8l13-1c8-7 13 9 5 13L6 5l21 7C18 22-16 22-16 0Z", colour, FINE_OUTLINE),
    disc(2, -6, 5.5, "#fff", FINE_OUTLINE),
    line("M3.5-6h0M28-4h0", INK, 3.5),
    line("M30 0q5 8-1 16t2 14", GOLD, 2),
  ];
}

/** @param {number} half Of the link's width. @param {string} colour */
function body(half, colour) {
  return [
    shape("M-9-30l-2-13 19 13ZM-7 30l-3 10 16-10Z", GOLD, FINE_OUTLINE),
    box([-half, -32, 2 * half, 64], colour, { rx: 11, ...FINE_OUTLINE }),
  ];
}

/** @param {number} half */
function scales(half) {
  const columns = range(Math.floor(half / 7)).map((nth) => 14 * nth + 10 - half);
  const arcs = columns.flatMap((x) => [-26, -12, 2].map((y) => `M${x + 3} ${y}q-11 6 0 12`));
  return [line(arcs.join(""), GOLD, 2), line(`M${6 - half} 23H${half - 6}`, CREAM, 8)];
}

/** @param {Link} link @param {typeof VERDICTS[number]} [verdict] */
function throwOn({ ways }, verdict) {
  const pairs = ways.flatMap((way, nth) =>
    way.map((value, row) =>
      dice([value], 28 * nth - 14 * (ways.length - 1), DIE * (row - 0.5), DIE, "chinese"),
    ),
  );
  return [
    svg("g", { opacity: verdict === VERDICTS[2] ? 0.6 : 1 }, ...pairs),
    verdict && disc(0, -41, 12, verdict.fill, { stroke: CREAM, "stroke-width": 1.5 }),
    verdict && words(0, -41, verdict.sign, 17, verdict.ink),
  ];
}

/**
 * It shows its throws only once the banker's is among them, and says how each would fare against that.
 * @param {Link[]} links @param {number} suit @param {number} [toBeat] The banker's place.
 */
export function dragon(links, suit, toBeat) {
  const drawn = links.map((link, place) => {
    const half = 1.5 + 14 * link.ways.length;
    const isContested = toBeat !== undefined && !links[toBeat].settles;
    const verdict = isContested ? VERDICTS[1 + Math.sign(place - toBeat)] : undefined;
    const skin = toBeat === undefined ? scales(half) : throwOn(link, verdict);
    return actor(`link ${suit} ${place}`, linkAt(links, place), ...body(half, COLOURS[suit]), ...skin);
  });
  return [
    ...drawn.reverse(),
    actor(`head ${suit}`, [NECK + 16, -16], at(0, 0, 1.08, ...head(COLOURS[suit]))),
  ];
}
