// The board at the top of a scene that has the score by innings.

import { range, svg } from "../lib/dom.js";
import { at, box, CREAM, GOLD, token, words } from "./scenery.js";

/** @typedef {import("./dice-table.js").View} View */

const MOST_ROWS = 6;
const HEADING = 16;
const HEAD_START_COLUMNS = 1.6;

/**
 * One board, centred on x = 0. If it has no room for every period, it shows the latest.
 * @param {View} view @param {number[]} seats @param {number[]} totals @param {number | null} mover
 * @param {{width: number, columns: number}} size
 */
function board({ line: scores, ahead = [] }, seats, totals, mover, { width, columns }) {
  const skipped = Math.max(0, ...scores.map((/** @type {number[]} */ row) => row.length - columns));
  const before = ahead.some(Boolean) ? HEAD_START_COLUMNS : 0;
  const [left, step] = [-width / 2, (width - 62) / (before + columns)];
  const rowHeight = scores.length > 3 ? 17 : 21;
  const x = (/** @type {number} */ column) => left + 26 + (before + column + 0.5) * step;
  const rows = seats.flatMap((seat, row) => {
    const y = HEADING + (row + 0.5) * rowHeight;
    const chalk = (/** @type {number} */ column, /** @type {string | number} */ text, wide = 1) =>
      words(x(column), y, text, rowHeight - 4, seat === mover ? GOLD : CREAM, wide * step - 2);
    return [
      box(
        [left + 3, y - rowHeight / 2 + 1, width - 6, rowHeight - 2],
        seat === mover ? "#34523f" : "#0c1510",
      ),
      token(seat, left + 14, y, rowHeight - 1),
      ahead[seat] > 0 && chalk(-(before + 1) / 2, `+${ahead[seat]}`, before),
      ...range(columns).map((column) => chalk(column, scores[seat][skipped + column] ?? "·")),
      words(-left - 20, y, totals[seat], rowHeight - 2, GOLD, 32),
    ];
  });
  return [
    box([left, 0, width, HEADING + rowHeight * seats.length + 3], "#1a2b22", {
      stroke: "#c9955a",
      "stroke-width": 2.5,
    }),
    ...range(columns).map((column) => words(x(column), 9, skipped + column + 1, 11, "#b9c9bd")),
    ...rows,
  ];
}

/** A large company needs two boards, side by side. @param {View} view @param {number[]} totals @param {number | null} mover */
export function scoreboard(view, totals, mover) {
  const seats = [...totals.keys()];
  if (seats.length <= MOST_ROWS)
    return at(200, 2, 1, ...board(view, seats, totals, mover, { width: 290, columns: view.periods }));
  const half = Math.ceil(seats.length / 2);
  const boards = [seats.slice(0, half), seats.slice(half)].map((some, nth) =>
    at(101 + 198 * nth, 2, 1, ...board(view, some, totals, mover, { width: 194, columns: 5 })),
  );
  return svg("g", {}, ...boards);
}
