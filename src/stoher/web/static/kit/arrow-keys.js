// Where an arrow key leads among the places of a board.

import { nearest } from "../lib/geometry.js";

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The index of the nearest point that way. On an irregular board that rule may leave a point out of reach.
 * Left and right then go through the points in reading order, which reaches them all.
 * @param {Point[]} points
 * @param {number} from
 * @param {Point} way
 */
export function nextPoint(points, from, way) {
  if (!way[0] || allInReach(points)) return nearestAhead(points, points[from], way);
  const order = [...points.keys()].sort(
    (one, other) =>
      Math.round(points[one][1]) - Math.round(points[other][1]) || points[one][0] - points[other][0],
  );
  return order[order.indexOf(from) + way[0]];
}

/** @param {Point[]} points @param {Point} from @param {Point} way */
function nearestAhead(points, from, way) {
  return nearest(points.keys(), (index) => {
    const [x, y] = [points[index][0] - from[0], points[index][1] - from[1]];
    const ahead = x * way[0] + y * way[1];
    return ahead > 1 ? ahead + 3 * Math.abs(x * way[1] - y * way[0]) : Number.POSITIVE_INFINITY;
  });
}

/** Whether the first point leads to every other, and every other back to it. @param {Point[]} points */
function allInReach(points) {
  const onward = points.map((from) =>
    Object.values(ARROWS).flatMap((way) => nearestAhead(points, from, way) ?? []),
  );
  const back = points.map((_, to) => [...points.keys()].filter((from) => onward[from].includes(to)));
  return [onward, back].every((links) => {
    const reached = new Set([0]);
    for (const index of reached) for (const next of links[index]) reached.add(next);
    return reached.size === points.length;
  });
}
