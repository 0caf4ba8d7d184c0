// Everything that takes time goes through here, so that one setting paces it all.

import { recall } from "./memory.js";

/** @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };
const LONGEST_FRAME = 150;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<() => void>} */
const underWay = new Set();
let hurrying = false;

/** @param {number} milliseconds */
export function paced(milliseconds) {
  return hurrying || document.hidden ? 0 : milliseconds * (PACES[recall("pace", "normal")] ?? 1);
}

/** While hurrying, whatever is moving arrives at once. @param {boolean} on */
export function hurry(on) {
  hurrying = on;
  if (on) for (const finish of underWay) finish();
}

/** Whether things may move at all just now. */
export function lively() {
  return paced(1) > 0 && !reducedMotion.matches;
}

/** Resolves once what has been drawn is on the screen. A hidden page has no frames, so it never waits long. */
export async function afterTheFrame() {
  if (!paced(1)) return;
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME);
  });
}

/** Pauses are kept under reduced motion, so that the computer's turn can still be read. @param {number} milliseconds */
export async function pause(milliseconds) {
  const duration = paced(milliseconds);
  if (!duration) return;
  await new Promise((resolve) => {
    const finish = () => resolve(underWay.delete(finish));
    underWay.add(finish);
    setTimeout(finish, duration);
  });
}

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} milliseconds
 */
export async function animate(element, keyframes, milliseconds, easing = "ease-in-out") {
  if (!lively()) return;
  const animation = element.animate(keyframes, { duration: paced(milliseconds), easing });
  await pause(milliseconds);
  animation.finish();
}

/** @param {SVGElement} piece @param {Point} point */
export function put(piece, [x, y]) {
  piece.style.translate = `${x}px ${y}px`;
}

/** Where a piece was put. @param {SVGElement} piece @returns {Point} */
export function pointOf(piece) {
  const [x = 0, y = 0] = piece.style.translate.split(" ").map((length) => Number.parseFloat(length) || 0);
  return [x, y];
}

/**
 * Move a piece from wherever it is. With a `lift`, it hops.
 * @param {SVGElement} piece
 * @param {Point} point
 * @param {number} milliseconds
 */
export async function slide(piece, point, milliseconds, lift = 0) {
  const [x, y] = pointOf(piece);
  put(piece, point);
  const way = [[x, y], [(x + point[0]) / 2, (y + point[1]) / 2 - lift], point];
  await animate(piece, { translate: way.map(([x, y]) => `${x}px ${y}px`) }, milliseconds);
}
