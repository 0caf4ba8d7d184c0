// Backgammon in the analysis board's editor. The points are numbered as White does, and each side has its bar.

import { range, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { BAR, BackgammonBoard, LOWEST, OFF, TRAY, WIDTH } from "./board.js";

const BARS = ["white-bar", "black-bar"];

/** @param {boolean} isWhiteBelow @returns {EditorLook} */
export function editorLook(isWhiteBelow) {
  const layout = new BackgammonBoard(LOWEST + TRAY, Number(!isWhiteBelow));
  /** @type {NonNullable<EditorLook["stacked"]>} */
  const stacked = (place, index, count) =>
    BARS.includes(place)
      ? layout.place(BARS.indexOf(place), BAR, index, count)
      : layout.place(0, Number(place), index, count);
  const names = [...range(24).map((index) => String(index + 1)), ...BARS];
  return {
    half: [WIDTH / 2, layout.height / 2 - TRAY],
    places: Object.fromEntries(names.map((name) => [name, stacked(name, 0, 1)])),
    ground: () => layout.drawing(0).filter((part) => !part.matches(".tray")),
    piece: (letter) => svg("use", { href: letter === "M" ? "#man-light" : "#man-dark" }),
    stacked,
    label: (place) => (BARS.includes(place) ? t("The bar") : t("Point {point}", { point: place })),

    placeAt(touch, letter) {
      const point = layout.pointAt(0, touch);
      if (point !== BAR) return point === OFF ? undefined : String(point);
      return BARS[Number(letter ? letter === "m" : Math.sign(touch[1]) === layout.half(1, BAR))];
    },
  };
}
