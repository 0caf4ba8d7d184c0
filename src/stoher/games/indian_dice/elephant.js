// The elephant on which the players wait. It stands on 0,0 and faces right.

import { actor } from "../../kit/moments.js";
import { CREAM, dice, disc, GOLD, INK, line, OUTLINE, shape, words } from "../../kit/scenery.js";
import { set } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const [HIDE, SHADOW] = ["#a3a6bd", "#858aa6"];

export function elephant() {
  const trunk = "M0 0C16 4 12 30 24 28";
  return [
    line("M-44-52q-9 8-6 24", INK, 2.5),
    shape("M-44 0V-46C-44-88 30-88 30-46V0H10V-20H-24V0Z", HIDE, OUTLINE),
    line("M-39-2h0M-30-2h0M15-2h0M24-2h0", CREAM, 5),
    shape("M-40-70q30-14 58 0v38q-29 9-58 0Z", "#a3225a", { stroke: GOLD, "stroke-width": 3 }),
    dice([1], -14, -60, 22),
    words(-11, -40, t("is wild"), 13, CREAM, 50),
    disc(38, -66, 22, HIDE, OUTLINE),
    actor("trunk", [52, -62], line(trunk, INK, 15), line(trunk, HIDE, 11)),
    disc(47, -63, 10, HIDE),
    shape("M32-82C10-92 8-52 28-50q9-14 4-32Z", SHADOW, OUTLINE),
    shape("M44-52q4 12 15 9-7-3-8-11Z", CREAM, { ...OUTLINE, "stroke-width": 1 }),
    line("M47-71h0", INK, 4.5),
    set(line("M36-87q14 0 21 11", GOLD, 5), { "stroke-dasharray": "0 6" }),
    line("M-54 1q14 6 28 0 14 6 28 0 14 6 36 0", "#bfeaf7", 4),
  ];
}
