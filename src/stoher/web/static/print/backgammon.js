// Backgammon on two leaves that meet at the bar. On one, its points would be too narrow for the men.

import { BackgammonBoard, TRAY, WIDTH } from "../faces/backgammon-board.js";
import { svg } from "../lib/dom.js";

const HEIGHT = 1040;

/** @param {string} side "left" or "right" */
export function halfOfTheBoard(side) {
  const woodwork = new BackgammonBoard(HEIGHT + 2 * TRAY, 0).drawing(0);
  const [width, height] = [WIDTH / 2, HEIGHT];
  const viewBox = `${side === "left" ? -width : 0} ${-height / 2} ${width} ${height}`;
  // The inner drawing cuts off the other half, and the trays.
  const half = svg("svg", { viewBox, width, height }, ...woodwork);
  return svg("svg", { class: "board", role: "none", viewBox: `0 0 ${width} ${height}` }, half);
}
