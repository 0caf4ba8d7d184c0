// Where a review stands, so that a reload comes back to it.

import { recall, remember } from "../lib/memory.js";
import { here, setHash } from "../lib/navigation.js";

const IN_REVIEW = "#review";

export function isInReview() {
  return here().hash === IN_REVIEW;
}

/** @param {boolean} now */
export function setInReview(now) {
  if (now !== isInReview()) setHash(now ? IN_REVIEW : "");
}

/** Not in the address, which Safari will not change as fast as a slider moves. @param {number} step */
export function markStep(step) {
  remember("review-step", { table: here().pathname, step });
}

export function markedStep() {
  const { table, step } = recall("review-step", { table: "", step: 0 });
  return table === here().pathname ? step : 0;
}
