// Aces' scene: the ring of players turns, so that the thrower is in front of the frog, between the two neighbours.

import { crown, starOf } from "../../kit/company.js";
import { lineUp, standing, tag } from "../../kit/line-up.js";
import { at, CREAM, edgedDice, OUTLINE, shape, sum } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { frog } from "./frog.js";

/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {{feet: Point, count: Point, pile: Point, columns: number, rise: number}} Place */

/** A `pile` is given by the middle of its first die, and its rows `rise` up or down from there. @type {Record<string, Place>} */
export const { FRONT, LEFT, RIGHT } = {
  FRONT: { feet: [158, 322], count: [117, 306], pile: [204, 308], columns: 4, rise: 1 },
  LEFT: { feet: [46, 226], count: [46, 240], pile: [21, 267], columns: 3, rise: -1 },
  RIGHT: { feet: [354, 226], count: [354, 240], pile: [329, 267], columns: 3, rise: -1 },
};
/** The rest of the ring waits on either side of the frog's head. @type {import("../../kit/scenery.js").Area[]} */
const BACK = [
  [2, 8, 120, 76],
  [278, 8, 120, 76],
];
const [FIGURE_SIZE, DIE_SIZE, PILE_HEIGHT] = [1.5, 22, 3];
const STAYING = [3, 4, 6];

/** More dice than fit are only counted. @param {number} held @param {Place} place */
function pile(held, { pile: [x, y], columns, rise }) {
  const step = DIE_SIZE + 3;
  return range(Math.min(held, columns * PILE_HEIGHT)).map((nth) => {
    const [across, row] = [nth % columns, Math.floor(nth / columns)];
    return edgedDice([STAYING[(across + row) % 3]], x + step * across, y - step * row * rise, DIE_SIZE);
  });
}

/** What a neighbour is calling for. @param {Place} place @param {number[]} faces */
function wish({ feet: [x, y] }, faces) {
  const half = 4 + 19 * faces.length;
  const bubble = `M0 0l-7-8H${10 - half}q-10 0-10-10v-26q0-10 10-10H${half - 10}q10 0 10 10v26q0 10-10 10H7Z`;
  return at(x, y - 84, 1, shape(bubble, CREAM, OUTLINE), edgedDice(faces, 0, -31, 33));
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
export function scene({ points, centre, thrower }, state) {
  const { over, winners } = state;
  const [first, left, ...behind] = points.map((_, nth) => (starOf(state, thrower) + nth) % points.length);
  const right = behind.pop();
  /** @param {number} seat @returns {import("../../kit/figure.js").Manner} */
  const manner = (seat) => (winners.includes(seat) ? { mood: "glad", with: [crown()] } : {});
  /** @param {number} seat @param {Place} place */
  const player = (seat, place) => [
    standing(seat, place.feet, FIGURE_SIZE, { ...manner(seat), facesLeft: place === RIGHT }),
    ...pile(points[seat], place),
    at(...place.count, 1.4, tag(0, 0, points[seat], points[seat] > 0)),
  ];
  const half = Math.ceil(behind.length / 2);
  const waiting = [behind.slice(0, half), behind.slice(half)].flatMap((seats, side) =>
    lineUp(seats, BACK[side], (seat) => ({ ...manner(seat), label: points[seat], isLit: points[seat] > 0 })),
  );
  const wishes = right === undefined ? [wish(LEFT, [2, 5])] : [wish(LEFT, [2]), wish(RIGHT, [5])];
  return [
    ...waiting,
    frog(centre, centre / (centre + sum(points))),
    ...(over ? [] : wishes),
    ...player(left, LEFT),
    ...(right === undefined ? [] : player(right, RIGHT)),
    ...player(first, FRONT),
  ];
}
