// Draughts in the analysis board's editor. Its places have letters, even where the board shows numbers.

import { chequers, HALF_THE_BOARD, SQUARE_NAMES, squarePoints } from "../../kit/chequers.js";
import { range } from "../../lib/dom.js";
import { figure, squareNumbers } from "./face.js";

/** The dark squares, in the order of their numbers. */
const DARK = range(8).flatMap((down) =>
  SQUARE_NAMES.slice(56 - 8 * down, 64 - 8 * down).filter((_, column) => (column + down) % 2),
);

/** @param {boolean} isWhiteBelow @returns {EditorLook} */
export function editorLook(isWhiteBelow) {
  const places = squarePoints(DARK, !isWhiteBelow);
  const numbered = DARK.map((_, index) => String(index + 1));
  return {
    half: HALF_THE_BOARD,
    places,
    ground: ({ rules }) => [
      ...chequers(!isWhiteBelow, rules === "czech"),
      squareNumbers(rules === "czech" ? [] : numbered, (number) => places[DARK[Number(number) - 1]]),
    ],
    piece: (letter) => figure("MK".includes(letter), "Kk".includes(letter)),
    label: (place, { rules }) => (rules === "czech" ? place : numbered[DARK.indexOf(place)]),
  };
}
