// Chess in the analysis board's editor.

import { chequers, SQUARE_NAMES, squarePoints } from "../../kit/chequers.js";
import { drawing } from "./face.js";

/** @param {boolean} isWhiteBelow @returns {EditorLook} */
export function editorLook(isWhiteBelow) {
  return {
    half: [411, 411],
    places: squarePoints(SQUARE_NAMES, !isWhiteBelow),
    ground: () => chequers(!isWhiteBelow, true),
    piece: drawing,
  };
}
