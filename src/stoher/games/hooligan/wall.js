// Hooligan's score sheet is the front of a house: a storey for each player, and a window under each tin of paint.

import { actor } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  dice,
  FINE_OUTLINE,
  GOLD,
  GREEN,
  line,
  OUTLINE,
  shape,
  token,
  words,
} from "../../kit/scenery.js";
import { range, set, svg } from "../../lib/dom.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

export const LIME = "#b6f04a";
export const STRAIGHT = 20;
const [TOP, HEIGHT] = [72, 186];
const SPLASH =
  "M-5-15q4-9 8-1t9 0 6 2-1 7 5 6-3 6-3 8-7 1v8a3 3 0 0 1-6 0q0-8-6-6t-10 0-3-7-5-7 2-6 2-8 7-2 5-1Z";

/** @param {View} view */
const rowHeight = (view) => Math.min(72, HEIGHT / view.sheets.length);

/** The middle of a seat's storey. A few storeys are set in the middle of the wall. @param {View} view @param {number} seat */
const storeyOf = (view, seat) => TOP + HEIGHT / 2 + (seat + 0.5 - view.sheets.length / 2) * rowHeight(view);

/** @param {View} view @param {number} seat @param {string} name @returns {Point} */
export function cellOf(view, seat, name) {
  return [62 + 51 * view.boxes.indexOf(name), storeyOf(view, seat)];
}

/** How many of these dice count for a box. @param {string} name @param {number[]} faces */
export const matches = (name, faces) => faces.filter((face) => String(face) === name).length;

/** @param {number} seat */
export function splash(seat) {
  return shape(SPLASH, "var(--seat)", { "data-seat": seat, stroke: CREAM, "stroke-width": 1.5 });
}

/** A light is on behind it until it has been thrown for. @param {number} height @param {boolean} isLit */
function pane(height, isLit) {
  const half = height / 2;
  return [
    box([-17, -half, 34, height], isLit ? "#ffd77a" : "#2c3654", {
      rx: 2,
      stroke: CREAM,
      "stroke-width": 2.5,
    }),
    isLit &&
      shape(`M-16 ${1 - half}h13Q-4 0-16 ${half / 2}ZM16 ${1 - half}H3Q4 0 16 ${half / 2}Z`, "#e8894a"),
    line(`M0 ${-half}V${half}M-16 ${-half / 4}h32`, CREAM, 1.5),
  ];
}

/** A throw that scored nothing leaves them closed. @param {number} height */
function shutters(height) {
  const slats = range(Math.floor(height / 6)).map((nth) => `M-14 ${4 + 6 * nth - height / 2}h11m6 0h11`);
  return [
    box([-18, -height / 2, 36, height], "#2f5d50", { rx: 2, ...FINE_OUTLINE }),
    line(slats.join(""), "#1b3a32", 1.5),
  ];
}

/** The more dice went into a score, the bigger its splash. A low row has room only for a daub. @param {View} view @param {number} seat @param {string} name */
function cell(view, seat, name) {
  const isUnderWay = view.declared === name && view.thrower === seat;
  const soFar = matches(name, [...view.aside, ...view.thrown]) * Number(name) || undefined;
  const score = view.sheets[seat][name] ?? (isUnderWay ? soFar : undefined);
  const [room, type] = [rowHeight(view) / 38, Math.min(19, rowHeight(view) - 2)];
  const size = name === "h" ? 1.15 : 0.7 + (0.1 * score) / Number(name);
  const drawn = score
    ? [
        room < 0.6
          ? box([-20 * size, -type / 2, 40 * size, type], "var(--seat)", { rx: 7, "data-seat": seat })
          : svg("g", { transform: `scale(${size} ${Math.min(size, room)})` }, splash(seat)),
        set(words(0, 0, score, type, "var(--on-seat)"), { "data-seat": seat }),
      ]
    : [score === 0 && words(0, 0, 0, type)];
  const height = 0.7 * rowHeight(view);
  const behind = score === 0 ? shutters(height) : pane(height, view.sheets[seat][name] === undefined);
  const sights =
    isUnderWay && box([-23, -height / 2 - 4, 46, height + 8], "none", { stroke: LIME, "stroke-width": 3.5 });
  return actor(`cell ${seat} ${name}`, cellOf(view, seat, name), ...behind, sights, ...drawn);
}

/**
 * @param {View} view @param {number | null} mover
 * @param {(name: string, pane: SVGElement) => SVGElement} offer Is given each of the mover's windows.
 */
export function sheets(view, mover, offer) {
  const height = rowHeight(view);
  return [...view.sheets.keys()].flatMap((seat) => {
    const y = storeyOf(view, seat);
    return [
      seat === mover && box([2, y - height / 2, 396, 0.9 * height], "#ffe9a344"),
      box([2, y + 0.37 * height, 396, 0.08 * height], "#d8c3a5", { rx: 1 }),
      token(seat, 20, y, Math.min(28, height)),
      ...view.boxes.map((/** @type {string} */ name) => {
        const drawn = cell(view, seat, name);
        return seat === mover ? offer(name, drawn) : drawn;
      }),
    ];
  });
}

/** It is gold while it can be chosen, and green once it has been. @param {View} view @param {string} name @param {boolean} isOpen */
export function tin(view, name, isOpen) {
  const label = isOpen ? GOLD : name === view.declared ? GREEN : "#93a3ad";
  return at(
    cellOf(view, 0, name)[0],
    35,
    1,
    box([-23, -23, 46, 49], label, OUTLINE),
    line("M-22-20q22-24 44 0", "#33241a", 2),
    shape("M-24-25h48v6h-48Z", "#dfe6ea", OUTLINE),
    name === "h"
      ? set(words(0, 4, "H", 34, LIME), { class: "outlined", stroke: OUTLINE.stroke })
      : dice([Number(name)], 0, 4, 34),
  );
}

/** What H takes, on a board that leans on the wall. */
export function recipe() {
  return at(
    318,
    295,
    1,
    box([-78, -25, 156, 50], "#26332c", { stroke: "#c9955a", "stroke-width": 3 }),
    dice([1, 2, 3, 4, 5], -22, -10.5, 19),
    dice([2, 3, 4, 5, 6], -22, 10.5, 19),
    words(53, -10, "H", 21, LIME),
    words(53, 11, STRAIGHT, 17),
  );
}
