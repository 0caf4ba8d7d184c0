// The thrower's score sheet is a house with seven windows. The one that is being thrown for is seen from close by.

import { actor } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  edgedDice,
  GOLD,
  INK,
  inColourOf,
  line,
  OUTLINE,
  shape,
  token,
  words,
} from "../../kit/scenery.js";
import { range, set, svg } from "../../lib/dom.js";

/** @typedef {[across: number, down: number]} Reach From the middle of a pane to its edges. */

export const [LIME, GLASS] = ["#b6f04a", "#a9e0f5"];
const DARK = "#232a48";
const STRAIGHT_POINTS = 20;
const H_PAYS = `H = ${STRAIGHT_POINTS}`;
const STRAIGHTS = [
  [1, 2, 3, 4, 5],
  [2, 3, 4, 5, 6],
];
/** The middle of the wall. @type {Point} */
export const MIDDLE = [264, 182];
/** @type {Reach} */
export const CLOSE_UP = [112, 84];
/** Where each shot hits the close-up. @type {Point[]} */
export const HOLES = [
  [-72, 38],
  [74, -38],
  [72, 44],
  [-74, -42],
  [0, 58],
];
const HOLE = "M-22-6l13-3-3-14 13 9 11-10 1 15 13 5-12 7 5 15-15-7-9 12-4-15-14 1 7-8Z";
const CRACKS = "M-22-6l-12-6M-12-23l-2-12M12-24l9-11M26-4l10 2M19 18l9 8M-5 23l-2 2M-23 9l-11 9";
/** The edge of the glass that stays in a broken window, as shares of its reach. */
const JAGS = [
  [-1, -0.4, -0.6, -0.62, -0.55, -1, -0.1, -0.74, 0.3, -1, 0.62, -0.55, 1, -0.6, 0.78, 0],
  [1, 0.5, 0.6, 0.6, 0.5, 1, 0.1, 0.76, -0.4, 1, -0.62, 0.55, -1, 0.5, -0.78, 0.1],
].flat();

/** @param {string} name @returns {Point} */
export function placeOf(name) {
  if (name === "h") return [MIDDLE[0], 44];
  const index = Number(name) - 1;
  return [MIDDLE[0] + 84 * ((index % 3) - 1), index < 3 ? 134 : 230];
}

/** How many of these dice show a box's number. @param {string} name @param {number[]} faces */
export const matches = (name, faces) => faces.filter((face) => String(face) === name).length;

/** @param {string} name @param {number[]} faces */
function worth(name, faces) {
  if (name !== "h") return Number(name) * matches(name, faces);
  return STRAIGHTS.some((straight) => straight.every((face) => faces.includes(face))) ? STRAIGHT_POINTS : 0;
}

/** @param {number} y @param {string | number} text @param {number} size */
const lettering = (y, text, size, colour = GOLD) =>
  set(words(0, y, text, size, colour), { class: "outlined", stroke: INK });

/** @param {Reach} reach @param {string} colour */
const pane = ([x, y], colour) => shape(`M${-x} ${-y}H${x}V${y}H${-x}Z`, colour, OUTLINE);

/** @param {Reach} reach */
const frame = ([x, y], colour = CREAM) => box([-x - 6, -y - 6, 2 * x + 12, 2 * y + 12], colour, OUTLINE);

/** @param {Reach} reach */
function whole([x, y]) {
  const shine = `M${-0.85 * x} ${-0.3 * y}l${0.5 * x} ${-0.55 * y}M${0.4 * x} ${0.85 * y}l${0.45 * x} ${-0.5 * y}`;
  return [pane([x, y], GLASS), line(shine, "#fffb", y / 9)];
}

/** @param {Reach} reach @param {number} score */
function broken(reach, score) {
  const hole = shape(`M${JAGS.map((share, index) => share * reach[index % 2]).join(" ")}Z`, DARK);
  return [pane(reach, "#6f9dbd"), hole, lettering(0, score, 1.05 * Math.min(...reach))];
}

/** A turn that scored nothing leaves them closed. @param {Reach} reach */
function shuttered([x, y]) {
  const slats = range(7).map(
    (nth) => `M${4 - x} ${((nth - 3) * y) / 4}H-4M4 ${((nth - 3) * y) / 4}H${x - 4}`,
  );
  return [
    pane([x, y], "#3b7562"),
    line(`M0 ${-y}V${y}${slats.join("")}`, "#1b3a32", y / 20),
    lettering(0, 0, Math.min(x, y), CREAM),
  ];
}

/** @param {Reach} reach @param {number} score */
const used = (reach, score) => (score ? broken(reach, score) : shuttered(reach));

/** What a window is thrown for. @param {string} name */
function sign(name) {
  if (name !== "h") return [edgedDice([Number(name)], 0, -3, 42)];
  return [lettering(-12, H_PAYS, 24, LIME), edgedDice(STRAIGHTS[0], 0, 15, 19)];
}

/**
 * @param {string} name @param {number | undefined} score
 * @param {number[]} [faces] The dice, if it can be chosen. It is then gold, and shows what they already score.
 */
export function smallWindow(name, score, faces) {
  /** @type {Reach} */
  const reach = name === "h" ? [58, 28] : [31, 36];
  const gain = faces ? worth(name, faces) : 0;
  return actor(
    `window ${name}`,
    placeOf(name),
    frame(reach, faces ? GOLD : CREAM),
    ...(score === undefined ? [...whole(reach), ...sign(name)] : used(reach, score)),
    " ",
    gain > 0 &&
      at(0, 36, 1, box([-26, -12, 52, 24], GOLD, { ...OUTLINE, rx: 12 }), words(0, 0, `+${gain}`, 19, INK)),
  );
}

/** Both straights, with the dice that are still missing faded. @param {number[]} faces */
function straights(faces) {
  return STRAIGHTS.flatMap((straight, row) =>
    straight.map((face, nth) =>
      svg(
        "g",
        { opacity: faces.includes(face) ? 1 : 0.3 },
        edgedDice([face], 42 * (nth - 2), 14 + 44 * row, 36),
      ),
    ),
  );
}

/** Each die that counts has made a hole in it. @param {string} name @param {number[]} faces */
export function closeUp(name, faces) {
  const glass = [frame(CLOSE_UP), ...whole(CLOSE_UP)];
  if (name === "h") return [...glass, lettering(-44, H_PAYS, 50, LIME), ...straights(faces)];
  const holes = HOLES.slice(0, matches(name, faces)).map(([x, y]) =>
    at(x, y, 1, line(CRACKS, "#fff", 2.5), shape(HOLE, DARK, { stroke: "#fff", "stroke-width": 2 })),
  );
  return [...glass, ...holes, lettering(0, worth(name, faces), 88), edgedDice([Number(name)], 0, -118, 60)];
}

/** The close-up when the turn is over. @param {number} score */
export const aftermath = (score) => [frame(CLOSE_UP), ...used(CLOSE_UP, score)];

/** The roof and the name plate say whose house it is. @param {number} seat @param {string} name */
export function ownedBy(seat, name) {
  const tiles = range(3).map((row) => `M${158 - 10 * row} ${26 + 20 * row}${"q9 12 18 0".repeat(12 + row)}`);
  return inColourOf(
    seat,
    shape("M164 10H364L400 84H128Z", "currentColor", OUTLINE),
    line(tiles.join(""), "#0003", 2),
    box([184, 283, 160, 26], "#2b1a0e", { rx: 13 }),
    token(seat, 196, 296, 28),
    words(276, 296, name, 17, CREAM, 120),
  );
}
