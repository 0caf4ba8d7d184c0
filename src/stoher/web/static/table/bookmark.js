// Where a review stands, so that a reload comes back to it.

import { recall, remember } from "../lib/memory.js";

const IN_REVIEW = "#review";

export function isInReview() {
  return location.hash === IN_REVIEW;
}

/** @param {boolean} now */
export function setInReview(now) {
  if (now !== isInReview())
    history.replaceState(null, "", location.pathname + location.search + (now ? IN_REVIEW : ""));
}

/** Not in the address, which Safari will not change as fast as a slider moves. @param {number} step */
export function markStep(step) {
  remember("review-step", { table: location.pathname, step });
}

export function markedStep() {
  const { table, step } = recall("review-step", { table: "", step: 0 });
  return table === location.pathname ? step : 0;
}
