// How a die turns along its path. It is worked out backwards from the end, so the right face is always up.

import { STEPS } from "./paths.js";

/** @typedef {[x: number, y: number, z: number]} Vector To the right, down the screen, and up from the table. */
/** @typedef {Vector[]} Axes A die's own three. The last goes through the face that was thrown. */

/** @type {Axes} */
export const UPRIGHT = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** A die falls flat this many steps before it stops, and rocks for the rest. */
export const ROCKING_STEPS = 9;
const TIPPING_STEPS = 9;
/** In radians a step. */
const SLOWEST = 0.17;
const FASTEST = 0.42;

/** @param {Vector} one @param {Vector} other @returns {Vector} */
export function added(one, other, times = 1) {
  return [one[0] + times * other[0], one[1] + times * other[1], one[2] + times * other[2]];
}

/** @param {Vector} vector @param {number} times @returns {Vector} */
export function stretched(vector, times) {
  return [vector[0] * times, vector[1] * times, vector[2] * times];
}

/** @param {Vector} one @param {Vector} other */
export function dot(one, other) {
  return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
}

/** @param {Vector} vector */
export function unit(vector) {
  return stretched(vector, 1 / (Math.hypot(...vector) || 1));
}

/** @param {Axes} axes @param {Vector} about Of length 1. @param {number} angle In radians. @returns {Axes} */
export function turned(axes, about, angle) {
  const [[a, b, c], cos, sin] = [about, Math.cos(angle), Math.sin(angle)];
  return axes.map((axis) => {
    const [x, y, z] = axis;
    const swung = added(stretched(axis, cos), [b * z - c * y, c * x - a * z, a * y - b * x], sin);
    return added(swung, about, dot(about, axis) * (1 - cos));
  });
}

/** The values on a die's faces: for each axis, at its tip and at its tail. @param {number} thrown */
export function facesAround(thrown) {
  const low = Math.min(thrown, 7 - thrown);
  const sides = [(low % 3) + 1, ((low + 1) % 3) + 1];
  return [...(thrown === low ? sides : sides.reverse()), thrown].map((value) => [value, 7 - value]);
}

/** A die's axes at each step. @param {import("./paths.js").Path} path @returns {Axes[]} */
export function turnsAlong({ way, end }, random = Math.random) {
  const flat = Math.round(end * STEPS) - ROCKING_STEPS;
  const [x, y] = added(way[flat], way[flat - TIPPING_STEPS], -1);
  /** The edge that it tips over last. @type {Vector} */
  const edge = Math.abs(x) > Math.abs(y) ? [0, Math.sign(x), 0] : [-Math.sign(y) || 1, 0, 0];
  const askew = (random() < 0.5 ? -1 : 1) * (0.25 + 0.3 * random());

  /** @param {number} step It tips ever faster, falls flat, rocks, and slides straight. */
  function settling(step) {
    const rocked = Math.min(1, (step - flat) / ROCKING_STEPS);
    const toTip = (flat - step) / TIPPING_STEPS;
    const rocking = 0.3 * Math.sin(2 * Math.PI * rocked) * (1 - rocked) ** 1.5;
    const tilt = step < flat ? (-Math.PI / 2) * toTip * (1.25 - 0.25 * toTip) : rocking;
    return turned(turned(UPRIGHT, edge, tilt), [0, 0, 1], 0.6 * askew * (1 - rocked) ** 2);
  }

  /** @type {Axes[]} */
  const turns = [];
  for (let step = STEPS; step >= 0; step--) {
    if (step >= flat - TIPPING_STEPS) turns[step] = settling(step);
    else {
      const [across, down] = added(way[step + 1], way[step], -1);
      const rolling = added(unit([-down, across, 0]), [0, 0, -1.4 * askew]);
      const angle = Math.min(FASTEST, SLOWEST + 1.1 * Math.hypot(across, down));
      turns[step] = turned(turns[step + 1], unit(rolling), -angle);
    }
  }
  return turns;
}
