// When the table changes under a finger, the second half of a double tap must not make the next move.

import { paced } from "../lib/motion.js";

const SAME_PLACE_PIXELS = 24;
const MOMENT = 400;

/** @type {PointerEvent | undefined} */
let lastTap;
let changedAt = Number.NEGATIVE_INFINITY;
let repeated = false;

addEventListener(
  "pointerdown",
  (tap) => {
    const samePlace =
      lastTap !== undefined && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_PLACE_PIXELS;
    repeated = samePlace && performance.now() < changedAt + paced(MOMENT);
    lastTap = tap;
  },
  { capture: true },
);
addEventListener(
  "keydown",
  (key) => {
    repeated = key.repeat && (key.key === "Enter" || key.key === " ");
  },
  { capture: true },
);

export function tableChanged() {
  changedAt = performance.now();
  repeated = false;
}

/** Whether the tap or key press under way is such a repeat. */
export function isRepeat() {
  return repeated;
}
