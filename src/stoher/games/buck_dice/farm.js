// The things in Buck dice's farmyard.

import {
  at,
  CREAM,
  dice,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  line,
  OUTLINE,
  shape,
  words,
} from "../../kit/scenery.js";
import { t } from "../../lib/words.js";

/** It stands on 0,0. A full one has a duck. @param {number} points @param {number} full */
export function bucket(points, full) {
  const share = points / full;
  const [level, half] = [-52 * share, 19 + 8 * share];
  return [
    line("M-27-52C-27-84 27-84 27-52", "currentColor", 3.5),
    share === 1 && at(0, -50, 1, ...duck()),
    shape("M-27-52h54L19 0h-38Z", "#e3e8ee"),
    shape(`M${-half} ${level}H${half}L19 0h-38Z`, "#62bdf0"),
    shape("M-27-52h54L19 0h-38Z", "none", OUTLINE),
    line("M-27-52h54", INK, 9),
    line("M-27-52h54", "currentColor", 6),
    words(0, -31, points, 25, INK),
    words(0, -10, share === 1 ? "✓" : `/${full}`, 14, INK),
  ];
}

function duck() {
  return [
    shape("M-16-16q8 6 16 2c-4-18 19-18 15-1C18 4-16 8-16-16Z", GOLD, FINE_OUTLINE),
    line("M15-20h5", "#f0782a", 4),
    line("M9-22h0", INK, 2.6),
  ];
}

/** It carries the point number. @param {number | null} point */
export function rainCloud(point) {
  const puffs = "M-46 30a21 21 0 0 1-4-41 26 26 0 0 1 44-17 24 24 0 0 1 41 12 23 23 0 0 1 11 46Z";
  return [
    shape(puffs, "#56698f", { stroke: "#38466a", "stroke-width": 2 }),
    dice([point ?? 0], 0, -8, 34),
    words(0, 19, t("Point number"), 13, CREAM, 104),
  ];
}

/** It stands on 0,0 and faces left. */
export function goat() {
  return [
    line("M-11-14V-1M-4-14V-1M10-14V-1M17-14V-1", "#6b573a", 4),
    shape("M-14-28H14l9-7-1 11c2 14-8 14-18 14-18 0-22-6-18-18Z", CREAM, FINE_OUTLINE),
    line("M-18-43q4-14 16-8M-14-41q6-9 14-4", "#a8702a", 3.5),
    shape("M-29-28l2 13 6-12Z", "#d9c29a", FINE_OUTLINE),
    shape("M-32-32c4-16 22-16 22-4l9 4-10 2c-6 6-22 8-21-2Z", CREAM, FINE_OUTLINE),
    disc(-21, -36, 1.8, INK),
  ];
}
