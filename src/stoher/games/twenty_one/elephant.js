// The elephant who blows up the balloons, drawn where it stands in the scene.

import { at, disc, FINE_OUTLINE, GOLD, INK, inColourOf, line, OUTLINE, shape } from "../../kit/scenery.js";

/** @typedef {"plain" | "blowing" | "worried" | "startled" | "glad"} Mood */

const [HIDE, FOLD, PINK] = ["#b3b9dd", "#8e95c2", "#f7b3c2"];
const TRUNK = "M160 172c26 6 22 58 64 60q34 1 38-20";

/** All but the head, under a blanket in the rider's colour. @param {number | undefined} seat */
export const body = (seat) => [
  line("M18 186q-12 8-9 26", INK, 4),
  shape("M48 220v30h30v-30ZM122 200v50h30v-50Z", FOLD, OUTLINE),
  shape("M22 256v-38C2 170 30 140 76 140c50 0 62 40 54 80v36H96v-22q-20 5-40 0v22Z", HIDE, OUTLINE),
  line("M30 252h0M39 252h0M48 252h0M104 252h0M113 252h0M122 252h0", "#fff", 6),
  seat !== undefined &&
    inColourOf(
      seat,
      shape("M30 153q30-20 66-12v58q-34 14-68 0Z", "currentColor", OUTLINE),
      line("M32 193q30 12 60 0", GOLD, 5),
    ),
];

/** @param {Mood} mood */
function eye(mood) {
  if (mood === "glad") return [line("M-8 3q8-13 16 0", INK, 3.5)];
  if (mood === "blowing") return [line("M-8-2q8 8 16 0", INK, 3.5)];
  return [
    disc(0, 0, mood === "startled" ? 14 : 11, "#fff", FINE_OUTLINE),
    disc(3, -2, mood === "plain" ? 6 : 4, INK),
    disc(4.5, -4, 1.6, "#fff"),
  ];
}

/** @param {Mood} mood */
export function head(mood) {
  return [
    line(TRUNK, INK, 28),
    disc(136, 156, 50, HIDE, OUTLINE),
    line(TRUNK, HIDE, 24),
    line("M182 194l9-5M191 210l8-7M205 222l5-8", FOLD, 2.5),
    shape("M112 122C84 92 56 124 66 160c6 34 32 48 46 22q8-28 0-60Z", HIDE, OUTLINE),
    shape("M104 130c-18-18-34 4-27 28 5 22 19 30 27 16q5-22 0-44Z", PINK),
    at(138, 144, 1, ...eye(mood)),
    at(166, 142, 0.9, ...eye(mood)),
    mood === "worried" && line("M127 129l15-6M175 128l-13-6", INK, 3),
    mood === "blowing" && shape("M158 190a25 25 0 1 1-36-22", HIDE, OUTLINE),
    mood === "blowing" ? disc(136, 184, 14, PINK) : disc(128, 170, 9, PINK),
    mood === "worried" && line("M134 188q4-6 8 0t8 0 8 0", INK, 3),
    mood === "plain" && line("M133 183q12 13 26 5", INK, 3),
    mood === "glad" && shape("M132 180q14 8 28 4c-2 20-26 20-28-4Z", "#8c2f2a", OUTLINE),
    mood === "startled" && disc(145, 189, 9, "#8c2f2a", OUTLINE),
    shape("M116 112l10-46 26 42q-18 9-36 4Z", "#9d5cb0", OUTLINE),
    line("M121 101l20-6M125 85l7-3", GOLD, 4),
    disc(126, 65, 6, GOLD, OUTLINE),
  ];
}
