// Paints a die on a canvas: the outline of a rounded cube, and on it the three faces that can be seen.
// CSS can turn a cube too, but cannot round its corners. A die's side is 1, and its middle is at 0,0.

import { html, range } from "../../lib/dom.js";
import { within } from "../../lib/geometry.js";
import { added, dot, facesAround, stretched, unit } from "./turning.js";

/** @typedef {import("./turning.js").Vector} Vector */
/** @typedef {import("./turning.js").Axes} Axes */
/** @typedef {import("./marks.js").Marks} Marks */

const ROUNDING = 0.19;
/** Half the side of the sharp cube inside, which the rounding is laid around. */
const CORE = 0.475 - ROUNDING;
/** A face is painted a little way into the rounding, and so a little below the surface. */
const FACE = { half: 0.41, corner: 0.2, out: 0.44 };
const OUTLINE = { width: 0.018, colour: "#8f7b58" };
const LIGHT = unit([-0.28, -0.42, 1]);
/** The flat die's own colours, from deep shade to full light. @type {Vector[]} */
const IVORY = [
  [140, 120, 86],
  [180, 161, 126],
  [212, 198, 168],
  [240, 231, 211],
  [255, 250, 240],
];
const SHADES = range(64).map((index) => {
  const lit = (index / 63) * (IVORY.length - 1);
  const darker = Math.min(Math.floor(lit), IVORY.length - 2);
  const colour = added(stretched(IVORY[darker], darker + 1 - lit), IVORY[darker + 1], lit - darker);
  return `rgb(${colour.map(Math.round)})`;
});
const SHADOW = softSquare(96);

/** @param {number} size In pixels. */
function softSquare(size) {
  const pixels = new ImageData(size, size);
  const out = range(size).map((index) => Math.abs((2 * index + 1) / size - 1) ** 3);
  for (let index = 0; index < size * size; index++) {
    const depth = within(2 * (1 - Math.cbrt(out[index % size] + out[Math.floor(index / size)])), 0, 1);
    pixels.data[4 * index + 3] = 255 * depth ** 2 * (3 - 2 * depth);
  }
  const canvas = html("canvas", { width: size, height: size });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/** How far a die's middle is above where it would be if it lay flat. @param {Axes} axes */
export function riseOf(axes) {
  return CORE * (axes.reduce((sum, axis) => sum + Math.abs(axis[2]), 0) - 1);
}

/** The higher the die, the fainter its shadow, and the further off. @param {CanvasRenderingContext2D} pen @param {number} height */
export function paintShadow(pen, height) {
  const radius = 0.66 + 0.12 * height;
  pen.globalAlpha = 0.5 / (1 + 0.7 * height);
  pen.imageSmoothingEnabled = false; // It is blurred already, and this is much quicker.
  pen.drawImage(SHADOW, 0.3 * height - radius, 0.06 + 0.2 * height - radius, 2 * radius, 2 * radius);
}

/** The rounded edges are lit from the top left. @param {CanvasRenderingContext2D} pen */
export function edgePaint(pen) {
  const paint = pen.createLinearGradient(-0.25, -0.45, 0.3, 0.55);
  for (const [index, colour] of ["#fffdf7", "#ece1c8", "#b5a17a"].entries())
    paint.addColorStop(index / 2, colour);
  return paint;
}

/**
 * The pen's fill is to be `edgePaint`.
 * @param {CanvasRenderingContext2D} pen @param {Axes} axes @param {number} thrown
 * @param {Marks[]} marks Those of each face, from 1 to 6.
 */
export function paintCube(pen, axes, thrown, marks) {
  const signs = axes.map((axis) => (axis[2] < 0 ? -1 : 1));
  const normals = axes.map((axis, index) => stretched(axis, signs[index]));
  paintBody(pen, normals, signs[0] * signs[1] * signs[2]);
  for (const [index, [tip, tail]] of facesAround(thrown).entries()) {
    const [across, down] = [axes[(index + 1) % 3], stretched(axes[(index + 2) % 3], signs[index])];
    paintFace(pen, normals[index], across, down, marks[(signs[index] > 0 ? tip : tail) - 1]);
  }
}

/** The core's outline has six sides. @param {CanvasRenderingContext2D} pen @param {Axes} normals Of the faces that are seen. @param {number} hand -1 if they go round the other way. */
function paintBody(pen, [a, b, c], hand) {
  const sides = [b, stretched(a, -1), c, stretched(b, -1), a, stretched(c, -1)];
  const outwards = sides.map(([x, y]) => Math.atan2(-hand * x, hand * y));
  let corner = added(added(a, b, -1), c, -1);
  pen.beginPath();
  for (const [index, side] of sides.entries()) {
    corner = added(corner, side, 2);
    pen.arc(
      CORE * corner[0],
      CORE * corner[1],
      ROUNDING,
      outwards[index],
      outwards[(index + 1) % 6],
      hand < 0,
    );
  }
  pen.closePath();
  pen.fill();
  [pen.lineWidth, pen.strokeStyle] = [OUTLINE.width, OUTLINE.colour];
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {Vector} normal @param {Vector} across @param {Vector} down @param {Marks} marks */
function paintFace(pen, normal, across, down, marks) {
  if (normal[2] < 0.12) return;
  const lit = within((dot(normal, LIGHT) + 0.3) / (LIGHT[2] + 0.28), 0, 1);
  pen.save();
  pen.transform(across[0], across[1], down[0], down[1], FACE.out * normal[0], FACE.out * normal[1]);
  pen.fillStyle = SHADES[Math.round(lit * (SHADES.length - 1))];
  pen.beginPath();
  pen.roundRect(-FACE.half, -FACE.half, 2 * FACE.half, 2 * FACE.half, FACE.corner);
  pen.fill();
  marks(pen);
  pen.restore();
}
