// Throwing with a finger: flick the dice, or hold them for the cup, shake it and let go.

import { distance } from "../../lib/geometry.js";
import { DICE_HOLDERS } from "../dice.js";
import { emptyHand, letGo, takeCup } from "./hand.js";

/** @typedef {import("./hand.js").Throw} Throw */

const HOLD_MILLISECONDS = 350;
/** A touch that goes less far may be a clumsy tap. */
const LEAST_FLICK_PIXELS = 36;
/** A flick's way and speed are those of its last moment. */
const LAST_MILLISECONDS = 100;
/** In pixels a millisecond. */
const SLOWEST_FLICK = 0.15;
const HARDEST_FLICK = 2.5;

/** @param {HTMLElement} stage @param {Throw} theThrow */
export function throwByFinger(stage, theThrow) {
  stage.addEventListener("pointerdown", (down) => {
    const holder = down.target instanceof Element && down.target.closest(DICE_HOLDERS);
    if (holder && down.isPrimary && !down.button && theThrow.isPossible()) follow(down, holder, theThrow);
  });
}

/** @param {PointerEvent} down @param {Element} holder @param {Throw} theThrow */
function follow(down, holder, theThrow) {
  const trail = [down];
  const tapKeeps = Boolean(holder.querySelector("[aria-pressed]"));
  let [furthest, isHeld] = [0, false];
  /** @type {import("./cup.js").Cup | undefined} */
  let cup;
  const holding = setTimeout(() => {
    isHeld = true;
    if (theThrow.isPossible()) cup = takeCup(pointOf(trail[trail.length - 1]));
  }, HOLD_MILLISECONDS);

  const touch = new AbortController();
  /** @param {"pointermove" | "pointerup" | "pointercancel"} kind @param {(event: PointerEvent) => void} react */
  const on = (kind, react) =>
    addEventListener(kind, (event) => event.pointerId === down.pointerId && react(event), {
      signal: touch.signal,
    });
  /** @param {boolean} throws */
  function end(throws) {
    touch.abort();
    clearTimeout(holding);
    if (throws) letGo(theThrow, flickOf(trail));
    else emptyHand();
  }

  on("pointermove", (move) => {
    trail.push(move);
    furthest = Math.max(furthest, distance(pointOf(down), pointOf(move)));
    cup?.follow(pointOf(move));
  });
  on("pointerup", (up) => {
    trail.push(up);
    // A slow or sliding tap that was meant to keep a die must not throw it.
    end(tapKeeps ? furthest > 2 * LEAST_FLICK_PIXELS : furthest > LEAST_FLICK_PIXELS || isHeld);
  });
  on("pointercancel", () => end(false));
}

/** @param {PointerEvent} event @returns {Point} */
function pointOf({ x, y }) {
  return [x, y];
}

/** @param {PointerEvent[]} trail @returns {Point | undefined} */
function flickOf(trail) {
  const last = trail[trail.length - 1];
  const first = trail.findLast(({ timeStamp }) => timeStamp < last.timeStamp - LAST_MILLISECONDS) ?? trail[0];
  const length = distance(pointOf(first), pointOf(last));
  const speed = length / Math.max(1, last.timeStamp - first.timeStamp);
  if (speed < SLOWEST_FLICK) return;
  const force = Math.min(1, speed / HARDEST_FLICK);
  return [(force * (last.x - first.x)) / length, (force * (last.y - first.y)) / length];
}
