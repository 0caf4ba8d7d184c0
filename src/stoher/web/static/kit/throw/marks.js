// The pips or letters of each style of die, traced from the page's sprite so that a canvas can paint them.

import { range } from "../../lib/dom.js";

/** @typedef {(pen: CanvasRenderingContext2D) => void} Marks Paints those of one face, whose side is 1. */

/** A flat die's side is 100. It is seen a little from the front, so its face is above its middle. */
const FROM_THE_SPRITE = new DOMMatrix().scale(0.01).translate(0, 2);

/** @type {Record<string, Marks[]>} */
const byStyle = {};

/** Those of the faces from 1 to 6. @param {string} style */
export function marksOf(style) {
  byStyle[style] ??= tracedFaces(style);
  return byStyle[style];
}

/** @param {string} style @returns {Marks[]} */
function tracedFaces(style) {
  return range(6).map((index) => {
    const parts = traced(document.getElementById(`${style}-${index + 1}`), FROM_THE_SPRITE);
    return (pen) => {
      for (const paint of parts) paint(pen);
    };
  });
}

/** Circles, paths and text are marks. Rectangles are the flat die's body. @param {Element | null} part @param {DOMMatrix} around @returns {Marks[]} */
function traced(part, around) {
  if (!(part instanceof SVGGraphicsElement)) return [];
  const placed = [...part.transform.baseVal].reduce((sofar, { matrix }) => sofar.multiply(matrix), around);
  if (part instanceof SVGTextElement) return [lettering(part, placed)];
  const drawn = new Path2D(part.getAttribute("d") ?? "");
  if (part instanceof SVGCircleElement)
    drawn.arc(part.cx.baseVal.value, part.cy.baseVal.value, part.r.baseVal.value, 0, 2 * Math.PI);
  else if (!(part instanceof SVGPathElement))
    return [...part.children].flatMap((child) => traced(child, placed));
  const [shape, { fill }] = [new Path2D(), getComputedStyle(part)];
  shape.addPath(drawn, placed);
  return [
    (pen) => {
      pen.fillStyle = fill;
      pen.fill(shape);
    },
  ];
}

/** @param {SVGTextElement} text @param {DOMMatrix} placed @returns {Marks} */
function lettering(text, { a, b, c, d, e, f }) {
  const { fill, fontWeight, fontSize, fontFamily, textAnchor, dominantBaseline } = getComputedStyle(text);
  const [x, y] = ["x", "y"].map((name) => Number(text.getAttribute(name)));
  // A canvas has no central baseline. This is about how far it is above the usual one.
  const drop = dominantBaseline === "central" ? 0.35 * Number.parseFloat(fontSize) : 0;
  return (pen) => {
    pen.save();
    pen.transform(a, b, c, d, e, f);
    pen.fillStyle = fill;
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    pen.textAlign = textAnchor === "middle" ? "center" : "start";
    pen.fillText(text.textContent ?? "", x, y + drop);
    pen.restore();
  };
}
