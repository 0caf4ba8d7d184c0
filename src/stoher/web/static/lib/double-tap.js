// When the table changes under a finger, the second half of a double tap must not make the next move.

import { paced } from "./motion.js";

const SAME_PLACE_PIXELS = 24;
const MOMENT = 400;

/** @type {PointerEvent | undefined} */
let lastTap;
let changedAt = Number.NEGATIVE_INFINITY;
let pressedAt = Number.NEGATIVE_INFINITY;
let repeated = false;
let doubled = false;

addEventListener(
  "pointerdown",
  (tap) => {
    const samePlace =
      lastTap !== undefined && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_PLACE_PIXELS;
    repeated = samePlace && performance.now() < changedAt + paced(MOMENT);
    doubled = samePlace && performance.now() < pressedAt + MOMENT;
    [lastTap, pressedAt] = [tap, performance.now()];
  },
  { capture: true },
);
addEventListener(
  "keydown",
  (key) => {
    repeated = key.repeat && (key.key === "Enter" || key.key === " ");
    doubled = repeated;
  },
  { capture: true },
);
// A shake of the phone may come next, with no tap to say that it is something new.
addEventListener("click", () => {
  repeated = false;
});

/** @param {boolean} isUnderAFinger The tap under way was aimed at the table as it was, so it must do no more. */
export function tableChanged(isUnderAFinger = false) {
  changedAt = performance.now();
  repeated = isUnderAFinger;
}

/** The table offers what it did before, so only a true double tap is a repeat. */
export function tableGoesOn() {
  changedAt = pressedAt;
  repeated = false;
}

/** Whether the tap under way follows the last at once, whatever the table has done. */
export function isSecondHalf() {
  return doubled;
}

/** Whether the tap or key press under way is such a repeat. */
export function isRepeat() {
  return repeated;
}
