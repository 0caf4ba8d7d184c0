// The parts of a beetle, seen from above. A whole one is 110 wide and 125 long, about 0,0.

import { disc, INK, line, OUTLINE, shape } from "../../kit/scenery.js";
import { svg } from "../../lib/dom.js";

const SIDES = [-1, 1];

/** One of the two halves of the body, which open when it flies. @param {number} side */
function wingCase(side) {
  return svg(
    "g",
    { "data-wing": side },
    shape(`M0-21c${42 * side} 0 ${40 * side} 66 0 66Z`, "currentColor", OUTLINE),
    line(`M${13 * side}-3h0M${20 * side} 15h0M${10 * side} 29h0`, INK, 9),
    side < 0 && line("M-23 3q2-12 11-17", "#fff9", 3),
  );
}

const body = () => [shape("M0-18c-26 0-24 60 0 60s26-60 0-60", "#5a463c"), ...SIDES.map(wingCase)];
const head = () => [disc(0, -31, 18, "#4a382f", OUTLINE), line("M-6-24q6 6 12 0", "#ffd9c8", 2)];
const tail = () => [shape("M-9 42Q-7 56 0 63 7 56 9 42Z", "#e9852a", OUTLINE), line("M-6 52H6", INK, 2)];

/** @param {number} side */
function legs(side) {
  const each = (/** @type {(leg: number) => string} */ draw) => [0, 1, 2].map(draw).join("");
  return [
    line(
      each((leg) => `M${24 * side} ${16 * leg - 4}l${16 * side} ${8 * leg - 11}l${9 * side} 11`),
      INK,
      4.5,
    ),
    line(
      each((leg) => `M${49 * side} ${24 * leg - 3}h${3 * side}`),
      "#e9852a",
      8,
    ),
  ];
}

/** @param {number} side */
const eye = (side) => [disc(9 * side, -37, 8, "#fff", OUTLINE), disc(8 * side, -36, 3.6, INK)];

/** @param {number} side */
const feeler = (side) => [
  line(`M${7 * side}-47q${3 * side}-15 ${19 * side}-13`, INK, 3),
  disc(27 * side, -60, 4.5, "#e9852a", OUTLINE),
];

/** @param {(side: number) => SVGElement[]} part */
const pair = (part) => SIDES.map((side) => () => part(side));

/**
 * By the die's value: what each throw of it draws, the middle and the size of its picture in the key, and its layer.
 * @type {{throws: (() => import("../../lib/dom.js").Child[])[], middle: number, size: number, layer: number}[]}
 */
export const PARTS = [
  { throws: [body], middle: 12, size: 0.56, layer: 1 },
  { throws: [head], middle: -31, size: 0.9, layer: 2 },
  { throws: pair(legs), middle: 17, size: 0.5, layer: 0 },
  { throws: pair(eye), middle: -37, size: 1.35, layer: 3 },
  { throws: pair(feeler), middle: -55, size: 0.88, layer: 0 },
  { throws: [tail], middle: 52, size: 1.5, layer: 0 },
];

/** They show once the wing cases are open. */
export const wings = () =>
  SIDES.map((side) =>
    shape(`M0-14C${70 * side}-10 ${70 * side} 60 0 6Z`, "#e6f6ffcc", { stroke: "#8fb8e8" }),
  );
