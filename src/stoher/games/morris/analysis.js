// Nine men's morris in the analysis board's editor.

import { EDGE, man, placeOf, wood } from "./face.js";

/** @param {boolean} isWhiteBelow @param {State<{lines: string[][], black: number}>} state @returns {EditorLook} */
export function editorLook(isWhiteBelow, { table: { lines, black } }) {
  const isTurned = isWhiteBelow === (black === 0);
  const pointOf = (/** @type {string} */ name) => placeOf(name, isTurned);
  return {
    half: [EDGE + 4, EDGE + 4],
    places: Object.fromEntries(lines.flat().map((name) => [name, pointOf(name)])),
    ground: () => [wood(lines, pointOf)],
    piece: (letter) => man(letter === "m"),
  };
}
