// Points on a drawing, where y points down.

import { range } from "./dom.js";

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** The nearest number to `value` that is within these bounds. @param {number} value @param {number} least @param {number} most */
export function within(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * The least of some things, if its measure is within a limit.
 * @template T
 * @param {Iterable<T>} things
 * @param {(thing: T) => number} measure
 * @returns {T | undefined}
 */
export function nearest(things, measure, limit = Number.POSITIVE_INFINITY) {
  let [best, least] = /** @type {[T | undefined, number]} */ ([undefined, limit]);
  for (const thing of things) {
    const measured = measure(thing);
    if (measured < least) [best, least] = [thing, measured];
  }
  return best;
}

/** The way from one point to another, in degrees clockwise from the right. @param {Point} from @param {Point} to */
export function bearing(from, to) {
  return (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
}

/** Points at equal distances along a line. @param {Point[]} line @param {number} count @returns {Point[]} */
export function evenly(line, count) {
  let length = 0;
  const reached = line.map((point, index) => {
    length += distance(point, line[index - 1] ?? point);
    return length;
  });
  return range(count).map((index) => {
    const wanted = (length * index) / (count - 1);
    const next = Math.max(1, reached.findLastIndex((sofar) => sofar < wanted - 1e-6) + 1);
    const share = (wanted - reached[next - 1]) / (reached[next] - reached[next - 1]);
    const [from, to] = [line[next - 1], line[next]];
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
  });
}

/** Where a pointer is, in a drawing's own units. @param {SVGSVGElement} drawing @param {MouseEvent} event @returns {Point} */
export function pointIn(drawing, event) {
  const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(drawing.getScreenCTM()?.inverse());
  return [x, y];
}
