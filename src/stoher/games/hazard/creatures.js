// What stands on Hazard's shelves. Each is about 56 wide, and stands on 0,0.

import { CREAM, disc, FINE_OUTLINE, GOLD, INK, line, shape } from "../../kit/scenery.js";

const [GINGER, GREY, PINK, SHELL] = ["#ee9a3f", "#cfc8c4", "#f4a8a8", "#e8543a"];

export function mouse() {
  return [
    line("M-12-4q-13 2-11-12", PINK, 2.2),
    shape("M-13 0C-16-20 6-22 19-5 16 0 8 0-13 0Z", GREY, FINE_OUTLINE),
    disc(3, -18, 6.5, PINK, FINE_OUTLINE),
    line("M11-8.5h0", INK, 3),
    line("M19-5h0", "#d9566a", 4),
  ];
}

/** @param {boolean} isAwake */
export function cat(isAwake) {
  const eyes = isAwake
    ? [
        line("M-15-26h0M-1-26h0", "#fff", 10),
        line("M-15-28v4M-1-28v4", INK, 3),
        disc(-8, -15, 3.5, "#8c2f2a"),
      ]
    : [line("M-18-25q3.5 4 7 0M-5-25q3.5 4 7 0M-12-18q2 3 4 0 2 3 4 0", INK, 1.5)];
  return [
    line(isAwake ? "M22-12q12-14 4-34" : "M22-6q12-6 6-20", GINGER, 7),
    shape("M-20 0C-26-38 34-42 26 0Z", GINGER, FINE_OUTLINE),
    line("M12-26l-2 8M19-21l-3 7", "#b8641f", 3),
    shape("M-24-28l-1-17 12 8h10l12-8-1 17c5 24-37 24-32 0Z", GINGER, FINE_OUTLINE),
    line("M-17-2h4M-3-2h4", CREAM, 6),
    ...eyes,
  ];
}

export function cheese() {
  return [
    shape("M-23-22 10-38q11 5 14 16Z", "#ffe58f", FINE_OUTLINE),
    shape("M-23-22h47V0h-47Z", GOLD, FINE_OUTLINE),
    line("M-12-12h0M14-14h0", "#cf962a", 8),
    line("M2-6h0M0-17h0M6-29h2", "#cf962a", 4),
  ];
}

export function crab() {
  return [
    line("M-12-8l-9 8M-6-6l-5 6M12-8l9 8M6-6l5 6M-13-15l-7-9M13-15l7-9M-5-20v-7M5-20v-7", SHELL, 3),
    shape(
      "M-20-23c-11-3-9-15-4-17l3 9 5-8c6 5 4 15-4 16ZM20-23c11-3 9-15 4-17l-3 9-5-8c-6 5-4 15 4 16Z",
      SHELL,
      FINE_OUTLINE,
    ),
    shape("M-16-12c0-14 32-14 32 0 0 11-32 11-32 0Z", SHELL, FINE_OUTLINE),
    line("M-5-28h0M5-28h0", "#fff", 8),
    line("M-5-28h0M5-28h0", INK, 3.5),
    line("M-5-13q5 4 10 0", INK, 1.5),
  ];
}

/** @param {boolean} isFull */
export function cup(isFull) {
  return [
    isFull && line("M-6-30q-5-5 0-10t0-10M5-30q-5-5 0-10t0-10", "#fff9", 2.5),
    line("M13-19c13-3 11 12-2 11M-19-1.5h38", CREAM, 3),
    shape("M-15-24h30c0 28-30 28-30 0Z", CREAM, FINE_OUTLINE),
    line("M-9-14h18", "#3d68a8", 3),
    isFull && line("M-11-23h22", "#5a3216", 4),
  ];
}
