// The springboard. Its points are measured from its root, along its top.

import { box, GOLD, INK, line, OUTLINE, RED, words } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";

/** From here on, one throw can be too many. */
export const LAST_SAFE = 30;
export const THICKNESS = 26;
/** The risky steps are longer, since the game is decided on them. */
const [START, SAFE_STEP, RISKY_STEP] = [26, 7, 19];

/** How far out somebody with this total is. @param {number} total */
export const along = (total) =>
  START + SAFE_STEP * Math.min(total, LAST_SAFE) + RISKY_STEP * Math.max(0, total - LAST_SAFE);

/** @param {number} goal */
export function springboard(goal) {
  const [risk, tip] = [along(LAST_SAFE) + 12, along(goal) - 12];
  const joints = range(goal - LAST_SAFE - 2).map((index) => `M${along(LAST_SAFE + index + 1.5)} 1v24`);
  const fifths = range(LAST_SAFE / 5).map((index) => 5 * (index + 1));
  return [
    box([-40, 0, tip + 50, THICKNESS], "#f8dda8", OUTLINE),
    box([risk, 0, tip - risk + 10, THICKNESS], RED, { ...OUTLINE, rx: 0 }),
    box([tip, 0, 38, THICKNESS], GOLD, OUTLINE),
    line(joints.join(""), "#7a231c", 1.5),
    ...fifths.map((total) => words(along(total), 14, total, 16, INK)),
    words(tip + 19, 14, goal, 23, INK),
  ];
}
