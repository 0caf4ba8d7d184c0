// Paints a die on a canvas: a ball at each corner, a rounded strip along each edge, and flat faces.
// CSS can turn a cube too, but cannot round its corners or light it. A die's side is 1, and its middle is at 0,0.

import { html, range } from "../../lib/dom.js";
import { MARKED } from "./marks.js";
import { added, dot, facesAround, stretched, unit } from "./turning.js";

/** @typedef {import("./turning.js").Vector} Vector */
/** @typedef {import("./turning.js").Axes} Axes */

const ROUNDING = 0.15;
/** From the middle of a face to where the rounding begins. */
const FLAT = 0.48 - ROUNDING;
/** Neighbouring parts overlap by this much, so that no seam shows. */
const OVERLAP = 0.012;
const LIGHT = unit([-0.28, -0.42, 1]);
const GLINT = unit([-0.5, -0.62, 1]);
/** The flat die's own colours, from deep shade to full light. @type {Vector[]} */
const IVORY = [
  [128, 108, 76],
  [176, 157, 122],
  [212, 198, 168],
  [240, 231, 211],
  [255, 250, 240],
];
const SIGNS = [1, -1];

/** The colour of a surface that faces this way. @param {Vector} normal */
function ivory(normal) {
  const lit = Math.max(0, Math.min(1, (dot(normal, LIGHT) + 0.3) / (LIGHT[2] + 0.28))) * (IVORY.length - 1);
  const darker = Math.min(Math.floor(lit), IVORY.length - 2);
  const colour = added(stretched(IVORY[darker], darker + 1 - lit), IVORY[darker + 1], lit - darker);
  return added(colour, [20, 20, 20], Math.max(0, dot(normal, GLINT)) ** 30);
}

/** @param {Vector} normal */
function paintFor(normal) {
  const [red, green, blue] = ivory(normal);
  return `rgb(${red | 0},${green | 0},${blue | 0})`;
}

/** A picture that reaches from -1 to 1. @param {(x: number, y: number) => number[]} colourAt Red, green, blue and opacity. */
function picture(colourAt, size = 32) {
  const pixels = new ImageData(size, size);
  const place = (/** @type {number} */ index) => (2 * index + 1) / size - 1;
  for (const index of range(size * size))
    pixels.data.set(colourAt(place(index % size), place(Math.floor(index / size))), 4 * index);
  const canvas = html("canvas", { width: size, height: size });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

// The light never moves, so every corner is the same ball.
const BALL = picture((x, y) => {
  const out = Math.hypot(x, y);
  return [...ivory(unit([x, y, Math.sqrt(Math.max(0, 1 - out ** 2))])), 255 * (16 * (1 - out) + 0.5)];
});
const SHADOW = picture((x, y) => {
  const within = Math.max(0, Math.min(1, 2 * (1 - Math.cbrt(Math.abs(x) ** 3 + Math.abs(y) ** 3))));
  return [10, 6, 0, 255 * within ** 2 * (3 - 2 * within)];
});

/** How far a die's middle is above where it would be if it lay flat. @param {Axes} axes */
export function riseOf(axes) {
  return FLAT * (axes.reduce((sum, axis) => sum + Math.abs(axis[2]), 0) - 1);
}

/** The higher the die, the fainter its shadow, and the further off. @param {CanvasRenderingContext2D} pen @param {number} height */
export function paintShadow(pen, height) {
  const radius = 0.66 + 0.16 * height;
  pen.globalAlpha = 0.5 / (1 + 0.7 * height);
  pen.drawImage(SHADOW, 0.3 * height - radius, 0.06 + 0.2 * height - radius, 2 * radius, 2 * radius);
}

/** @param {CanvasRenderingContext2D} pen @param {Axes} axes @param {number} thrown @param {HTMLCanvasElement[]} marks Those of each face, from 1 to 6. */
export function paintCube(pen, axes, thrown, marks) {
  const ends = axes.map((axis) => SIGNS.map((sign) => stretched(axis, sign)));
  const corners = ends[0].flatMap((x) => ends[1].flatMap((y) => ends[2].map((z) => added(added(x, y), z))));
  for (const [x, y] of corners.sort((one, other) => one[2] - other[2]).slice(1))
    pen.drawImage(BALL, FLAT * x - ROUNDING, FLAT * y - ROUNDING, 2 * ROUNDING, 2 * ROUNDING);
  for (const [index, along] of axes.entries())
    for (const one of ends[(index + 1) % 3])
      for (const other of ends[(index + 2) % 3]) paintEdge(pen, along, one, other);
  for (const [index, values] of facesAround(thrown).entries()) {
    const end = axes[index][2] > 0 ? 0 : 1;
    const [across, down] = [axes[(index + 1) % 3], ends[(index + 2) % 3][end]];
    paintFace(pen, ends[index][end], across, down, marks[values[end] - 1]);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Vector} along @param {Vector} one @param {Vector} other The normals of its two faces. */
function paintEdge(pen, along, one, other) {
  const [near, far] = one[2] > other[2] ? [one, other] : [other, one];
  if (near[2] < 0.02) return;
  // It is seen as far as the other face, or else as far as the die's outline.
  const last = far[2] > 0 ? far : unit(added(stretched(far, near[2]), near, -far[2]));
  const middle = stretched(added(one, other), FLAT);
  const [from, to] = [added(middle, near, ROUNDING), added(middle, last, ROUNDING)];
  const sideways = unit([-along[1], along[0], 0]);
  const width = dot(added(to, from, -1), sideways);
  const shading = pen.createLinearGradient(
    from[0],
    from[1],
    from[0] + width * sideways[0],
    from[1] + width * sideways[1],
  );
  for (const share of [0, 0.35, 0.7, 1]) {
    const normal = unit(added(stretched(near, 1 - share), last, share));
    const offset = (ROUNDING * dot(added(normal, near, -1), sideways)) / width;
    shading.addColorStop(Math.max(0, Math.min(1, offset || 0)), paintFor(normal));
  }
  pen.fillStyle = shading;
  pen.beginPath();
  for (const [side, reach] of /** @type {const} */ ([
    [from, FLAT],
    [from, -FLAT],
    [to, -FLAT],
    [to, FLAT],
  ]))
    pen.lineTo(side[0] + reach * along[0], side[1] + reach * along[1]);
  pen.fill();
}

/** @param {CanvasRenderingContext2D} pen @param {Vector} normal @param {Vector} across @param {Vector} down @param {HTMLCanvasElement} marks */
function paintFace(pen, normal, across, down, marks) {
  if (normal[2] < 0.1) return;
  const [x, y] = stretched(normal, FLAT + ROUNDING);
  const half = FLAT + OVERLAP / Math.max(normal[2], 0.3);
  pen.save();
  pen.transform(across[0], across[1], down[0], down[1], x, y);
  pen.fillStyle = paintFor(normal);
  pen.fillRect(-half, -half, 2 * half, 2 * half);
  pen.drawImage(marks, -MARKED, -MARKED, 2 * MARKED, 2 * MARKED);
  pen.restore();
}
