// The board of 64 squares, centred on 0,0, with a1 at the bottom left before it is turned.

import { range, svg } from "../lib/dom.js";

export const SQUARE = 100;
// The letters stand on the frame, where no piece can touch them.
const FRAME = 24;
const EDGE = 4 * SQUARE + FRAME;
/** @type {Point} */
export const HALF_THE_BOARD = [EDGE, EDGE];
const FILES = "abcdefgh";

export const SQUARE_NAMES = range(64).map((index) => `${FILES[index % 8]}${1 + Math.floor(index / 8)}`);

/** @param {string} name @returns {Point} */
export function squarePoint(name) {
  return [(FILES.indexOf(name[0]) - 3.5) * SQUARE, (4.5 - Number(name[1])) * SQUARE];
}

/** @param {string[]} names @param {boolean} turned @returns {Record<string, Point>} */
export function squarePoints(names, turned) {
  const sign = turned ? -1 : 1;
  return Object.fromEntries(
    names.map((name) => [name, [sign * squarePoint(name)[0], sign * squarePoint(name)[1]]]),
  );
}

/** @param {Point} point @param {string} kind */
export function squarePatch([x, y], kind) {
  return svg("rect", { class: kind, x: x - SQUARE / 2, y: y - SQUARE / 2, width: SQUARE, height: SQUARE });
}

/** @param {Point} point @param {string} text */
export function coordinate([x, y], text) {
  return svg("text", { class: "coordinate", x, y }, text);
}

/** @param {boolean} turned @param {boolean} lettered */
export function chequers(turned, lettered) {
  const frame = svg("rect", {
    class: "chequers-frame",
    x: -EDGE,
    y: -EDGE,
    width: 2 * EDGE,
    height: 2 * EDGE,
    rx: 10,
  });
  const squares = SQUARE_NAMES.map((name, index) =>
    squarePatch(squarePoint(name), (index + Math.floor(index / 8)) % 2 ? "light-square" : "dark-square"),
  );
  const letters = range(lettered ? 8 : 0).flatMap((index) => {
    const [along, named] = [(index - 3.5) * SQUARE, turned ? 7 - index : index];
    return [
      coordinate([along, EDGE - FRAME / 2 - 1], FILES[named]),
      coordinate([FRAME / 2 - EDGE, -along], String(named + 1)),
    ];
  });
  return [frame, ...squares, ...letters];
}
