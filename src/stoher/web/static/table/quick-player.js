// Nobody has to wait for their own dice: reaching for the next move brings the throw to its end.

import { DICE_HOLDERS } from "../kit/dice.js";
import { isSecondHalf } from "../lib/double-tap.js";
import { hurry } from "../lib/motion.js";

/** @param {PointerEvent | KeyboardEvent} event */
function reachesForAMove(event) {
  const isPress = !(event instanceof KeyboardEvent) || event.key === "Enter" || event.key === " ";
  const control = event.target instanceof Element && event.target.closest(`#offers, ${DICE_HOLDERS}`);
  return isPress && control && !isSecondHalf();
}

/** Waits for a throw and all that comes of it. Resolves to whether that was cut short. @param {Promise<void>} actingOut */
export async function wasCutShort(actingOut) {
  const watch = new AbortController();
  let isCut = false;
  /** @param {PointerEvent | KeyboardEvent} event */
  function cut(event) {
    if (!reachesForAMove(event)) return;
    isCut = true;
    hurry(true);
  }
  // The table is ready again before the finger lifts, so the same tap can make the next move.
  for (const kind of /** @type {const} */ (["pointerdown", "keydown"]))
    addEventListener(kind, cut, { capture: true, signal: watch.signal });
  await actingOut.finally(() => {
    watch.abort();
    if (isCut) hurry(false);
  });
  return isCut;
}

/** Whether a tap that was made before the dice were seen still means what it did. @param {State} before @param {State} after */
export function throwsOn(before, after) {
  return before.to_move === after.to_move && [before, after].every(({ actions }) => actions.includes("roll"));
}
