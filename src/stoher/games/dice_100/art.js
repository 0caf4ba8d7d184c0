// The things that fly in Dice 100, and the board that says what scores.

import { figure } from "../../kit/figure.js";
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
  inColourOf,
  line,
  RED,
  shape,
  sum,
  words,
} from "../../kit/scenery.js";

/** @typedef {{dice: number[], points: number}} Scored */

export const BALLOON_HEIGHT = 84;
export const LEGEND_ROW = 27;
const MOUTH = -36;
const MOST_IN_A_ROW = 5;
const DIGIT_WIDTH = 10.6;
const DIE_WIDTH = 24;

/** The more is at stake, the fuller the balloon. @param {number} stake */
export const swell = (stake) => 1 + (0.9 * stake) / (stake + 600);

/** Its basket stands on 0,0. @param {number} seat @param {import("../../kit/figure.js").Manner} manner */
export function balloon(seat, manner, isLimp = false, stake = 0) {
  const envelope = "M-8-36C-16-44-27-50-27-62c0-29 54-29 54 0 0 12-11 18-19 26Z";
  const full = [
    shape(envelope, "currentColor"),
    shape("M-5-36C-20-58-19-80 0-84-9-74-8-54-2-36ZM5-36C20-58 19-80 0-84 9-74 8-54 2-36Z", CREAM),
    shape("M8-36C16-44 27-50 27-62q0-12-12-18C26-62 12-48 3-36Z", "#0002"),
    shape(envelope, "none", FINE_OUTLINE),
    stake > 0 && box([-22, -70, 44, 17], CREAM, FINE_OUTLINE),
    stake > 0 && words(0, -61.5, stake, 14, INK, 40),
  ];
  const limp = shape(
    "M-8-36q-12-8-7-16t2-13 14-2 14 6 12 14q-10 2-14-4 2 8-5 15Z",
    "currentColor",
    FINE_OUTLINE,
  );
  return inColourOf(
    seat,
    line("M-12-11-8-36M12-11 8-36", INK, 1),
    isLimp ? limp : actor("envelope", [0, MOUTH], at(0, 0, swell(stake), at(0, -MOUTH, 1, ...full))),
    at(0, -2, 0.56, figure(seat, { ...manner, aloft: true })),
    shape("M-13-7h26l-2 9h-22Z", "#c98d4f", FINE_OUTLINE),
    line("M-6-6v7M0-6v7M6-6v7", "#8a5a30", 1),
  );
}

export const flame = () => [
  shape("M0 0C-11-6-4-14 0-24 4-14 11-6 0 0", "#ff8a2a"),
  shape("M0 0C-6-4-2-8 0-14 2-8 6-4 0 0", "#fff3b8"),
];

/** It faces left, with the tip of its beak at 0,0. */
export const crow = () => [
  shape("M0 0l13-5v9Z", GOLD, FINE_OUTLINE),
  shape("M11 0c0-13 15-12 18-4l12-17 3 17 14-3-5 11C36 16 11 14 11 0Z", "#2c2c3c", FINE_OUTLINE),
  disc(18, -3, 3.4, "#fff"),
  disc(17, -3, 1.6, INK),
];

/** A little aeroplane at the right of the sky, and the banner that it tows. @param {string} cloth */
export const aeroplane = (cloth) => [
  line("M330 5l20 12-20 14", CREAM, 1),
  shape("M2 1q82-4 164 0t164 1v32q-82 4-164 0T2 35l9-17Z", cloth, FINE_OUTLINE),
  shape("M349 7h6l6 7h24q10 1 10 6t-10 7q-24 0-34-8Z", RED, FINE_OUTLINE),
  line("M371 8v19M383 8v19M398 10v20", INK, 1.5),
  box([364, 5, 26, 4], GOLD, { ...FINE_OUTLINE, rx: 2 }),
  box([364, 23, 26, 4], GOLD, { ...FINE_OUTLINE, rx: 2 }),
];

/** @param {Scored[]} sets */
export const legendRows = (sets) =>
  [sets.slice(0, MOST_IN_A_ROW), sets.slice(MOST_IN_A_ROW)].filter((row) => row.length);

/** A set in few enough dice for them to be large: "3×" and a face, or the ends of a run. @param {number[]} faces @returns {(number | string)[]} */
function inShort(faces) {
  const kinds = [...new Set(faces)];
  if (kinds.length === faces.length)
    return kinds.length > 1 ? [faces[0], "–", faces[faces.length - 1]] : faces;
  return kinds.flatMap((face) => [`${faces.length / kinds.length}×`, face]);
}

/** A number is a die. @param {number | string} part */
const widthOf = (part) => (typeof part === "number" ? DIE_WIDTH : DIGIT_WIDTH * part.length);

/** @param {Scored[]} sets @param {number} y @param {boolean} isCrowded */
function legendRow(sets, y, isCrowded) {
  const entries = sets.map((set) => [...(isCrowded ? inShort(set.dice) : set.dice), String(set.points)]);
  const gap = (396 - sum(entries.flat().map(widthOf))) / (sets.length + 1);
  let x = 2;
  return entries.flatMap((parts) => {
    x += gap;
    const plate = box([x - 1, y - 12.5, sum(parts.map(widthOf)) + 2, 25], "#5c3d22");
    const drawn = parts.map((part, nth) => {
      const width = widthOf(part);
      x += width;
      if (typeof part === "number") return dice([part], x - width / 2, y, DIE_WIDTH - 1.5);
      return words(x - width / 2, y, part, 16, nth === parts.length - 1 ? GOLD : CREAM, width);
    });
    return [plate, ...drawn];
  });
}

/** What scores, on a board at the foot of the scene. @param {Scored[]} sets */
export function legend(sets) {
  const rows = legendRows(sets);
  const top = 316 - LEGEND_ROW * rows.length;
  return [
    box([1, top - 2, 398, 322 - top], "#3d2816", { stroke: "#a8703f", "stroke-width": 2.5 }),
    ...rows.flatMap((row, index) => legendRow(row, top + 1 + LEGEND_ROW * (index + 0.5), rows.length > 1)),
  ];
}
