// The things at Cee-lo's market stall.

import { heap } from "../../kit/company.js";
import { actor } from "../../kit/moments.js";
import { at, box, CREAM, disc, FINE_OUTLINE, GOLD, INK, line, RED, shape, words } from "../../kit/scenery.js";
import { t } from "../../lib/words.js";

/** @type {Point} */
const POT = [330, 192];

/** It hangs from 0,0. @param {number} height @param {string} colour */
export function paperLantern(height, colour) {
  return [
    box([-9, 0, 18, height + 8], "#d9a13c", { rx: 2 }),
    box([-20, 4, 40, height], colour, { rx: 17, stroke: "#5a1014", "stroke-width": 1.5 }),
    box([-12, 5, 24, height - 2], "#fff3", { rx: 12 }),
  ];
}

export const fallenLantern = () => at(0, -70, 0.8, ...paperLantern(28, RED));

/** The stall's lucky cat minds the pot. @param {number} count */
export function pot(count) {
  const cat = [
    actor("paw", [14, -20], line("M0 0l7-19", INK, 11), line("M0 0l7-19", CREAM, 8)),
    shape("M-13-24C-22-8-18 0-12 0h24c6 0 10-8 1-24Z", CREAM, FINE_OUTLINE),
    shape("M-15-38l-1-15 11 6h10l11-6-1 15c6 20-36 20-30 0Z", CREAM, FINE_OUTLINE),
    line("M-10-37q3-4 6 0M4-37q3-4 6 0M-4-31q2 3 4 0 2 3 4 0", INK, 1.4),
    line("M-11-22q11 5 22 0", RED, 3.5),
    disc(0, -16, 4, GOLD, FINE_OUTLINE),
  ];
  const stand = [line("M-52 10v58M52 10v58", "#3d1f14", 6), box([-64, 0, 128, 22], "#7a231c", FINE_OUTLINE)];
  const label = words(0, 11, `${t("Pot")}: ${count}`, 16, GOLD, 120);
  return at(...POT, 1, ...stand, at(38, 0, 1, ...cat), at(-22, -3, 1, heap(count)), label);
}
