// The boxes of a score sheet as things in a scene, such as sails or cards. A game draws the thing, and this letters it.

import { set } from "../lib/dom.js";
import { actor } from "./moments.js";
import { box, CREAM, edgedDice, ems, GOLD, INK, OUTLINE, words } from "./scenery.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {{name: string, label: string, rule: string, example: number[]}} Box */
/** @typedef {{label: string, needed: number, worth: number, marks: (number | string)[]}} Bonus A mark is a sum so far, or the bonus once it is won. */
/** @typedef {{boxes: Box[], sheets: Record<string, number>[], ahead: number[], round: number, bonus?: Bonus, thrower: number, offers: Record<string, number>} & import("./kept-dice.js").View} View */
/**
 * One player's box.
 * @typedef {object} Entry
 * @property {Box} box
 * @property {number} seat
 * @property {boolean} isForAFace It is one of the six, from ones to sixes.
 * @property {"open" | "offered" | "filled" | "struck"} state It is struck if it was filled with 0.
 * @property {number} [points] What is written in it, or on offer.
 */

const [LABEL_SIZE, LINE_HEIGHT] = [17, 15];

/** The outline of a thing, which is coloured by its box's state. @param {SVGElement} outline */
export function cloth(outline) {
  return set(outline, { class: "cloth", fill: null, ...OUTLINE });
}

/** @param {Box} box @param {number} seat @param {number | undefined} written @param {number | undefined} offered @returns {Entry} */
export function entryFor(box, seat, written, offered) {
  const entry = { box, seat, isForAFace: box.example.length === 1, points: written ?? offered };
  if (written !== undefined) return { ...entry, state: written ? "filled" : "struck" };
  return { ...entry, state: offered ? "offered" : "open" };
}

/** The lettering is `width` across, and reaches 32 above the point and 28 below. @param {Entry} entry @param {Point} point @param {number} width @param {Child[]} thing */
export function sheetBox(entry, point, width, thing) {
  const { box, seat, state, isForAFace } = entry;
  const heading = isForAFace ? [edgedDice(box.example, 0, -13, 25)] : label(box.label, width);
  const part = actor(`box ${box.name}`, point, ...thing, ...heading, ...amount(entry, width));
  return set(part, { class: `sheet-box ${state}`, "data-seat": seat });
}

/** In two lines that are as even as can be, if one is too wide. @param {string} text @param {number} width */
function label(text, width) {
  const parts = text.split(" ");
  const ways = parts
    .slice(1)
    .map((_, nth) => [parts.slice(0, nth + 1).join(" "), parts.slice(nth + 1).join(" ")]);
  const widest = (/** @type {string[]} */ lines) => Math.max(...lines.map(ems));
  ways.sort((one, other) => widest(one) - widest(other));
  const lines = ems(text) * LABEL_SIZE > width && ways.length ? ways[0] : [text];
  const size = Math.min(lines.length > 1 ? LINE_HEIGHT : LABEL_SIZE, Math.floor(width / widest(lines)));
  // The spaces keep the words apart for whoever names a box by voice.
  return lines.flatMap((each, nth) => [
    words(0, -16 + LINE_HEIGHT * (nth - (lines.length - 1) / 2), each, size, "currentColor"),
    " ",
  ]);
}

/** The points, or until there are any, dice that would fit. @param {Entry} entry @param {number} width */
function amount({ box: { example }, state, points, isForAFace }, width) {
  if (state === "offered") return offer(`+${points}`, GOLD, OUTLINE);
  if (state !== "open") return [words(0, 15, String(points), 24, "currentColor", width)];
  if (points === 0) return offer("0", CREAM, { stroke: INK, "stroke-dasharray": "3 3" });
  if (isForAFace) return [];
  if (!example.length) return [words(0, 14, "? ? ? ? ?", 15, "currentColor", width)];
  return [edgedDice(example, 0, 13, Math.min(19, width / example.length / 1.06))];
}

/** @param {string} text @param {string} fill @param {import("../lib/dom.js").Attributes} edge */
function offer(text, fill, edge) {
  return [box([-24, 3, 48, 24], fill, { rx: 12, ...edge }), words(0, 15, text, 18, INK, 44)];
}
