// The pips or letters of each style of die, copied from the page's sprite to canvases.
// They are traced, because the page's security policy lets no script make a picture of SVG.

import { html, range } from "../../lib/dom.js";

/** How far the marks reach from the middle of a face whose side is 1. */
export const MARKED = 0.44;
const PIXELS = 128;
/** A flat die, whose side is 100, is seen a little from the front. So its face is this much above its middle. */
const RAISED = 2;

/** @type {Map<string, HTMLCanvasElement[]>} */
const made = new Map();

/** Those of the faces from 1 to 6. @param {string} style */
export function marksOf(style) {
  const marks = made.get(style) ?? range(6).map((index) => pictureOf(`${style}-${index + 1}`));
  made.set(style, marks);
  return marks;
}

/** @param {string} id */
function pictureOf(id) {
  const canvas = html("canvas", { width: PIXELS, height: PIXELS });
  const [pen, drawing] = [canvas.getContext("2d"), document.getElementById(id)];
  const scale = PIXELS / (200 * MARKED);
  pen?.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2 + RAISED * scale);
  if (pen && drawing) trace(pen, drawing);
  return canvas;
}

/** Circles, paths and text are marks. Rectangles are the flat die's body. @param {CanvasRenderingContext2D} pen @param {Element} part */
function trace(pen, part) {
  if (!(part instanceof SVGGraphicsElement)) return;
  const number = (/** @type {string} */ name) => Number(part.getAttribute(name));
  const { fill, fontWeight, fontSize, fontFamily, textAnchor, dominantBaseline } = getComputedStyle(part);
  pen.save();
  for (const { matrix } of part.transform.baseVal)
    pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  pen.fillStyle = fill;
  if (part instanceof SVGCircleElement) {
    pen.beginPath();
    pen.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
    pen.fill();
  } else if (part instanceof SVGPathElement) pen.fill(new Path2D(part.getAttribute("d") ?? ""));
  else if (part instanceof SVGTextElement) {
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    pen.textAlign = textAnchor === "middle" ? "center" : "start";
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText("");
    const drop = dominantBaseline === "central" ? (above - below) / 2 : 0;
    pen.fillText(part.textContent ?? "", number("x"), number("y") + drop);
  }
  for (const child of part.children) trace(pen, child);
  pen.restore();
}
