// Several players standing side by side in a scene, each over a number or a word.

import { svg } from "../lib/dom.js";
import { figure } from "./figure.js";
import { actor, findActor, jump } from "./moments.js";
import { bestRows } from "./rows.js";
import { at, box, CREAM, GOLD, INK, moving, words } from "./scenery.js";

/** @typedef {import("./figure.js").Manner} Manner */

const [ROOM_ACROSS, FIGURE_HEIGHT, TAG_HEIGHT] = [36, 58, 17];

/** A short label on a dark plate, or a gold one, centred on a point. @param {number} x @param {number} y @param {string | number} text */
export function tag(x, y, text, isLit = false) {
  const width = 10 + 9 * String(text).length;
  return svg(
    "g",
    {},
    box([x - width / 2, y - TAG_HEIGHT / 2, width, TAG_HEIGHT], isLit ? GOLD : "#2b1a0ee0", { rx: 8 }),
    words(x, y, text, 14, isLit ? INK : CREAM, width),
  );
}

/** The order in which to draw seats that may overlap. @param {number[]} seats @param {number | null} mover */
export function moverInFront(seats, mover) {
  return [...seats].sort((one, other) => Number(one === mover) - Number(other === mover));
}

/** A player who walks to this point from wherever they last stood. @param {number} seat @param {Point} point @param {number} size @param {Manner} manner */
export function standing(seat, point, size, manner = {}) {
  return moving(`seat ${seat}`, actor(`seat ${seat}`, point, at(0, 0, size, figure(seat, manner))));
}

/**
 * They stand on the foot of the area, as big as they can be, and in more rows if that makes them bigger.
 * @param {number[]} seats @param {import("./scenery.js").Area} area
 * @param {(seat: number) => Manner & {label?: string | number, isLit?: boolean}} looks
 */
export function lineUp(seats, [left, top, width, height], looks, largest = 1) {
  const below = seats.some((seat) => looks(seat).label !== undefined) ? TAG_HEIGHT : 0;
  const {
    scale: size,
    columns,
    cells,
  } = bestRows(seats.length, (columns, rows) =>
    Math.min(largest, width / columns / ROOM_ACROSS, (height / rows - below) / FIGURE_HEIGHT),
  );
  const step = Math.min(width / columns, 1.5 * ROOM_ACROSS * size);
  return seats.flatMap((seat, index) => {
    const { row, across } = cells[index];
    const x = left + width / 2 + across * step;
    const y = top + height - below - row * (FIGURE_HEIGHT * size + below);
    const { label, isLit, ...manner } = looks(seat);
    return [standing(seat, [x, y], size, manner), label !== undefined && tag(x, y + 9, label, isLit)];
  });
}

/** Everybody, over their total in this round so far. @param {State} state @param {import("./dice-table.js").Hand[]} hands @param {import("./scenery.js").Area} area */
export function roundSoFar(state, hands, area) {
  return lineUp([...state.names.keys()], area, (seat) => {
    const hand = hands.find((each) => each.seat === seat);
    const isLeading = hand?.highest && hand.rank[0] > 0;
    return { label: hand?.rank[0] ?? "–", isLit: seat === state.to_move, mood: isLeading ? "glad" : "plain" };
  });
}

/** Changes how a player in the scene looks, and returns their actor. @param {SVGSVGElement} scene @param {number} seat @param {Manner} manner */
export function restyle(scene, seat, manner) {
  const player = findActor(scene, `seat ${seat}`);
  player.querySelector(".figure")?.replaceWith(figure(seat, manner));
  return player;
}

/** A winner jumps for joy, and a loser looks sad. @param {SVGSVGElement} scene @param {number} seat @param {boolean} hasWon @param {Manner} manner */
export async function react(scene, seat, hasWon, manner = {}) {
  const player = restyle(scene, seat, { ...manner, mood: hasWon ? "glad" : "sad" });
  if (hasWon) await jump(player);
}
