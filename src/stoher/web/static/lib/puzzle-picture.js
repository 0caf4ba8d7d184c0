// A small picture of a day's puzzle, for a card. It has no background: put it on felt.

import { svg } from "./dom.js";

// In match lengths. The frame has the shape of a card's picture, and a small figure does not fill it.
const [MARGIN, LEAST_HEIGHT, SHAPE] = [0.35, 3, 3 / 2];
const [GAP, THICKNESS, HEAD] = [0.09, 0.11, 0.19];

/** @param {App.DailyPuzzle} puzzle What `call("get_daily_puzzle", { date })` gives. */
export function puzzlePicture({ matches }) {
  const xs = matches.flatMap(([x1, , x2]) => [x1, x2]);
  const ys = matches.flatMap(([, y1, , y2]) => [-y1, -y2]);
  const [across, down] = [xs, ys].map((values) => Math.max(...values) - Math.min(...values) + 2 * MARGIN);
  const [x, y] = [xs, ys].map((values) => (Math.max(...values) + Math.min(...values)) / 2);
  const height = Math.max(LEAST_HEIGHT, down, across / SHAPE);
  const width = height * SHAPE;
  /** @param {number[]} match @param {number} share */
  const along = ([x1, y1, x2, y2], share) => `${x1 + share * (x2 - x1)} ${-y1 - share * (y2 - y1)}`;
  const sticks = matches.map((match) => `M${along(match, GAP)}L${along(match, 1 - 2 * GAP)}`);
  const heads = matches.map((match) => `M${along(match, 1 - 2.5 * GAP)}L${along(match, 1 - 2 * GAP)}`);
  return svg(
    "svg",
    { viewBox: `${x - width / 2} ${y - height / 2} ${width} ${height}`, "aria-hidden": true },
    svg("path", { d: sticks.join(""), stroke: "#f0d39c", "stroke-width": THICKNESS }),
    svg("path", { d: heads.join(""), stroke: "#d23a2c", "stroke-width": HEAD, "stroke-linecap": "round" }),
  );
}
