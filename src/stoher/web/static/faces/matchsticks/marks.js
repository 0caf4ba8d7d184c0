// The things that are drawn on the matchstick table, besides the matches themselves.

import { distance } from "../../kit/board.js";
import { svg } from "../../lib/dom.js";
import { LENGTH, onBoard, placeOf, tips } from "./places.js";

/** @typedef {import("./places.js").Pose} Pose */
/** @typedef {import("./places.js").Ends} Ends */

/** @param {Pose} pose @param {string} kind */
export function line({ at, angle, span }, kind) {
  const half = 0.4 * span;
  return svg("path", {
    class: kind,
    d: `M${-half} 0H${half}`,
    transform: `translate(${at}) rotate(${angle})`,
  });
}

/** A match that stays where it is drawn. @param {Pose} pose @param {string} [kind] */
export function stillMatch({ at, angle, span }, kind) {
  const transform = `translate(${at}) rotate(${angle}) scale(${span / LENGTH} 1)`;
  return svg("g", { class: kind, transform }, svg("use", { class: "wood-stick", href: "#match" }));
}

/** A small picture of a figure. @param {Ends[]} matches @param {(ends: Ends) => boolean} isNew */
export function thumbnail(matches, isNew = () => true) {
  const points = matches.map(placeOf).flatMap(tips);
  const [left, top, right, bottom] = [Math.min, Math.max].flatMap((most) =>
    [0, 1].map((axis) => most(...points.map((point) => point[axis]))),
  );
  return svg(
    "svg",
    { viewBox: `${left - 12} ${top - 12} ${right - left + 24} ${bottom - top + 24}`, "aria-hidden": true },
    ...matches.map((ends) =>
      line({ ...placeOf(ends), span: 1.15 * placeOf(ends).span }, isNew(ends) ? "new" : "old"),
    ),
  );
}

/**
 * The shapes that the judge counted, numbered. Each lies inside its matches.
 * One that holds the middle of a smaller one is drawn as an outline, with its number in a corner.
 * @param {number[][][]} shapes
 * @param {number} size Of the numbers.
 */
export function countedShapes(shapes, size) {
  const polygons = shapes.map((corners) => corners.map(onBoard));
  /** @type {Point[]} */
  const labels = [];
  return polygons.map((points, index) => {
    const middle = middleOf(points);
    const room = inradius(points, middle);
    const big = polygons.some((other) => {
      const centre = middleOf(other);
      return inradius(other, centre) < 0.9 * room && distance(centre, middle) < room;
    });
    const inset = points.map((point) =>
      towards(point, middle, Math.min(0.3, ((big ? 0.3 : 0.5) * size) / room)),
    );
    const corners = points.map((point) => towards(point, middle, Math.min(0.6, (0.95 * size) / room)));
    const spots = big ? corners : [middle, ...corners];
    const [x, y] =
      spots.find((spot) => labels.every((label) => distance(label, spot) > size * 0.7)) ?? middle;
    labels.push([x, y]);
    return svg(
      "g",
      { class: big ? "counted big" : "counted" },
      svg("polygon", { points: inset.join(" ") }),
      svg("text", { x, y, "font-size": Math.max(0.5 * size, Math.min(size, 1.3 * room)) }, index + 1),
    );
  });
}

/** @param {Point[]} points @returns {Point} */
function middleOf(points) {
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return [x, y];
}

/** Exact for a regular shape, and near enough for the rest. @param {Point[]} points @param {Point} middle */
function inradius(points, [x, y]) {
  let [area, perimeter] = [0, 0];
  for (const [index, to] of points.entries()) {
    const from = points.at(index - 1) ?? to;
    area += (from[0] - x) * (to[1] - y) - (to[0] - x) * (from[1] - y);
    perimeter += distance(from, to);
  }
  return Math.abs(area) / perimeter;
}

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
function towards(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
