// The rolling stock. Each piece stands on 0,0 and faces right.

import { figure } from "../../kit/figure.js";
import {
  at,
  box,
  CREAM,
  dice,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  inColourOf,
  line,
  OUTLINE,
  RED,
  shape,
  token,
  words,
} from "../../kit/scenery.js";

/** @param {number} x @param {number} radius */
function wheel(x, radius) {
  const spoke = 0.55 * radius;
  return at(
    x,
    -radius,
    1,
    disc(0, 0, radius - 1, RED, { stroke: INK, "stroke-width": 3 }),
    line(`M${-spoke}-${spoke}L${spoke} ${spoke}M${spoke}-${spoke}L${-spoke} ${spoke}`, "#7a231c", 2),
    disc(0, 0, 3.5, GOLD),
  );
}

/** @param {number} value Of its die. @param {string} colour */
export const wagon = (value, colour) => [
  dice([value], 0, -56, 54),
  line("M30-18h14", INK, 4),
  box([-33, -33, 66, 21], colour, { ...OUTLINE, rx: 3 }),
  line("M-26-26h52", "#fff5", 2),
  wheel(-18, 10),
  wheel(18, 10),
];

/** The sum so far is on the boiler. @param {number} seat @param {number} total @param {import("../../kit/figure.js").Mood} mood */
export function engine(seat, total, mood) {
  const cap = shape("M-12-48q0-13 14-12 10 1 10 9l8 3Z", "#27496e", { ...OUTLINE, "stroke-width": 1.2 });
  return inColourOf(
    seat,
    shape("M104-66v-18l-9-20h34l-9 20v18Z", "#2c2320", OUTLINE),
    line("M95-104h34", GOLD, 5),
    shape("M70-68c0-20 22-20 22 0Z", GOLD, OUTLINE),
    box([44, -70, 92, 46], "currentColor", { ...OUTLINE, rx: 18 }),
    line("M60-69v44M117-69v44", GOLD, 4),
    disc(139, -52, 7, "#fff3b8", OUTLINE),
    box([68, -63, 41, 30], CREAM, { ...OUTLINE, rx: 9 }),
    words(88.5, -48, total, 24, INK),
    box([3, -104, 48, 50], "#4a3a33", { rx: 0 }),
    at(26, -42, 1.02, figure(seat, { mood, aloft: true, with: [cap] })),
    shape("M0-106h5v54h44v-54h5v84H0Z", "currentColor", OUTLINE),
    box([-6, -114, 66, 9], "#2c2320", OUTLINE),
    shape("M-2-26H132l22 24h-28l-4-14H-2Z", "#2c2320", OUTLINE),
    wheel(27, 21),
    wheel(74, 13),
    wheel(105, 13),
    line("M34-15l40 3h31", "#dfe7ee", 3.5),
  );
}

/** The same, far away. @param {number} seat */
export const distantEngine = (seat) =>
  inColourOf(
    seat,
    shape("M-15-4v-19h13v8h8v-8h6v8q5 3 3 11Z", "currentColor", FINE_OUTLINE),
    line("M-9-4h0M2-3h0M10-3h0", INK, 7),
    token(seat, -8, -17, 17),
  );
