// Setting out a number of things in a scene, in the rows that let them be biggest.

import { range } from "../lib/dom.js";

/** @typedef {{x: number, y: number, scale: number}} Spot */

/**
 * Of equally good ways, it takes the one with the fewest rows. A cell's `across` counts columns from its row's middle.
 * @param {number} count @param {(columns: number, rows: number) => number} scaleIn How big each thing could then be.
 */
export function bestRows(count, scaleIn) {
  const scaleWith = (/** @type {number} */ rows) => scaleIn(Math.ceil(count / rows), rows);
  const rows = range(count).reduce(
    (best, index) => (scaleWith(index + 1) > scaleWith(best) ? index + 1 : best),
    1,
  );
  const columns = Math.ceil(count / rows);
  const cells = range(count).map((index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return { row, across: (index % columns) - (inRow - 1) / 2 };
  });
  return { scale: scaleWith(rows), rows, columns, cells };
}

/**
 * Where so many things stand in an area. The last row is at its foot.
 * @param {number} count @param {import("./scenery.js").Area} area @param {Point} size Of each thing, at scale 1.
 * @returns {Spot[]}
 */
export function inRows(count, [left, top, width, height], [wide, high], largest = 1.3) {
  const { scale, rows, columns, cells } = bestRows(count, (columns, rows) =>
    Math.min(largest, width / columns / wide, height / rows / high),
  );
  const step = Math.min(width / columns, 2 * wide * scale);
  return cells.map(({ row, across }) => ({
    x: left + width / 2 + across * step,
    y: top + height - (rows - 1 - row) * high * scale,
    scale,
  }));
}

/**
 * Places along a line, near to those that are wanted, but a gap apart and within the bounds.
 * @param {number[]} wanted In rising order. @param {number} gap @param {Point} bounds
 */
export function spreadOut(wanted, gap, [least, most]) {
  return wanted.map((_, nth) => {
    const pushes = wanted.map((place, other) => place + (nth - other) * gap);
    const between = (Math.max(...pushes.slice(0, nth + 1)) + Math.min(...pushes.slice(nth))) / 2;
    return Math.min(Math.max(between, least + nth * gap), most - (wanted.length - 1 - nth) * gap);
  });
}
