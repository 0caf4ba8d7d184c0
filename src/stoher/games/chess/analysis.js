// Chess in the analysis board's editor.

import { chequers, HALF_THE_BOARD, SQUARE_NAMES, squarePoints } from "../../kit/chequers.js";
import { drawing } from "./face.js";

/** @param {boolean} isWhiteBelow @returns {EditorLook} */
export function editorLook(isWhiteBelow) {
  return {
    half: HALF_THE_BOARD,
    places: squarePoints(SQUARE_NAMES, !isWhiteBelow),
    ground: () => chequers(!isWhiteBelow, true),
    piece: drawing,
  };
}
