// A player's sheep, whose fleece and horns grow with the hand.

import { figure } from "../../kit/figure.js";
import { at, disc, GOLD, INK, line, OUTLINE, shape } from "../../kit/scenery.js";
import { range, svg } from "../../lib/dom.js";

export const FIVE_ALIKE = 7;
const CURLS = 12;
const MUZZLE = "#5a463c";

/** @param {number} radius */
function fleece(radius) {
  const curl = (/** @type {number} */ nth) => {
    const angle = (2 * Math.PI * nth) / CURLS;
    return `${(1.2 * radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  };
  return `M${curl(0)}${range(CURLS)
    .map((nth) => `A${radius / 3} ${radius / 3} 0 0 1 ${curl(nth + 1)}`)
    .join("")}Z`;
}

/** @param {number} strength @param {boolean} isDazed */
function head(strength, isDazed) {
  const horn = "M2-13C-6-30-28-20-22-4c4 10 16 6 13-2";
  return [
    shape("M-6-9q-16-3-18 7 10 4 18-1Z", MUZZLE, OUTLINE),
    shape("M-11-6c0-16 22-16 26-2l5 12c2 13-18 16-25 7Z", MUZZLE, OUTLINE),
    disc(7, -4, 5, "#fff"),
    isDazed ? line("M4.5-6.5l5 5m0-5-5 5", INK, 1.5) : disc(8.5, -4, 2.4, INK),
    line("M16 5h1", "#f5a9b4", 5),
    line("M6 9q3 4 8 3", "#e9d8c8", 1.3),
    line("M-4-16h0M3-17h0", "#fffaf0", 10),
    strength > 0 && at(0, -3, 0.5 + 0.09 * strength, line(horn, "#7a4c28", 11), line(horn, "#e9b25c", 7.5)),
  ];
}

/**
 * It stands on 0,0, with its rider.
 * @param {number} seat @param {number} strength The face of its three alike, `FIVE_ALIKE`, or 0 with no hand yet.
 * @param {{facesLeft: boolean, mood?: import("../../kit/figure.js").Mood}} manner
 */
export function ram(seat, strength, { facesLeft, mood }) {
  const radius = 21 + 3.2 * strength;
  const middle = -16 - radius;
  const wool = strength === FIVE_ALIKE ? GOLD : strength ? "#fffaf0" : "#f8dcd4";
  const animal = svg(
    "g",
    { transform: facesLeft ? "scale(-1 1)" : null },
    line("M-19-24V-3M-9-24V-1M10-24V-3M20-24V-1", INK, 6),
    disc(-1.2 * radius - 6, middle - 6, 7, wool, OUTLINE),
    at(
      0,
      middle,
      1,
      shape(fleece(radius), wool, OUTLINE),
      line("M-16 2q3 7 9 3M0 11q5 5 10-1M-2-6q4 5 9 0", "#0003", 2),
    ),
    at(1.2 * radius + 3, middle - 5, 1.15, ...head(strength, mood === "sad")),
  );
  return svg(
    "g",
    {},
    svg("ellipse", { rx: 1.3 * radius, ry: 6, opacity: 0.22 }),
    at(0, middle - radius + 5, 0.85, figure(seat, { mood, facesLeft, aloft: true })),
    animal,
  );
}
