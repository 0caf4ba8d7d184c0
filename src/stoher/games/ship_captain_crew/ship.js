// The ship and those who sail in it. The waterline is at 0, and the bow is on the right.

import { figure } from "../../kit/figure.js";
import {
  at,
  box,
  CREAM,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  inColourOf,
  line,
  OUTLINE,
  RED,
  shape,
} from "../../kit/scenery.js";

const SKINS = ["#ffe2c2", "#c98d5a", "#f3c9a0", "#8f5c36"];

/** @param {number} x @param {number} top @param {number} width @param {number} height @param {string} cloth */
const sail = (x, top, width, height, cloth) => [
  shape(
    `M${x - width / 2} ${top}h${width}q18 ${height / 2} 3 ${height}q${-width / 2}-12 ${-width - 3} 0q13-${height / 2} 0-${height}Z`,
    cloth,
    OUTLINE,
  ),
  line(`M${x - width / 2 - 4} ${top}h${width + 8}`, "#553418", 4),
];

/** @param {number} seat */
export const rigging = (seat) =>
  inColourOf(
    seat,
    line("M-36-50V-222M62-50V-196M140-58l40-22", "#553418", 5),
    line("M-36-212-150-74M62-190 178-80", "#553418", 1),
    shape("M-36-224l32 7-32 8ZM62-198l24 6-24 6Z", "currentColor", FINE_OUTLINE),
    ...sail(-38, -203, 60, 36, CREAM),
    ...sail(-38, -162, 88, 56, "currentColor"),
    ...sail(60, -180, 48, 30, CREAM),
    ...sail(60, -146, 68, 44, CREAM),
    shape("M104-150l66 66-58-14q4-26-8-52Z", CREAM, OUTLINE),
  );

export const hull = () => [
  shape("M-158-66h62v16H116l34-14Q146-20 116 0H-128Q-154-24-158-66Z", "#7a3f1c", OUTLINE),
  line("M-150-30H139M-140-15H130", "#5a2c12", 1.5),
  line("M-157-64h60v16H116l32-13", GOLD, 4),
  line("M-140 0q11 7 22 0t22 0 22 0 22 0 22 0 22 0 22 0 22 0 22 0 22 0 22 0 22 0", "#bfeaf0", 5),
];

/** @param {number} seat @param {import("../../kit/figure.js").Mood} mood */
export function captain(seat, mood) {
  const hat = [
    shape("M-20-48q6-4 9-13 12-9 24 0 3 9 9 13-21-5-42 0Z", "#1d2c4d", FINE_OUTLINE),
    line("M-16-50q17-4 34 0M1-58h0", GOLD, 2.5),
  ];
  return figure(seat, { mood, aloft: true, with: hat });
}

/** In a striped shirt, and 34 high. @param {number} nth */
export const sailor = (nth, cap = "#fff") => [
  box([-7, -19, 14, 20], "#fff", FINE_OUTLINE),
  line("M-6-13H6M-6-8H6M-6-3H6", "#2166b5", 2),
  disc(0, -24, 7.5, SKINS[nth % SKINS.length], FINE_OUTLINE),
  line("M-2-25h0M3.5-25h0", INK, 2),
  line("M-1.5-21q2.5 2 5 0", INK, 1),
  shape("M-7-28l-1-6H8l-1 6Z", cap, FINE_OUTLINE),
];

export const mate = () => at(0, 0, 1.45, ...sailor(0, RED), shape("M-6-21q6 3 13 0-1 9-6 9t-7-9", "#d9662c"));

/** Until there is a ship to command, a player makes do with a washtub. @param {number} seat @param {import("../../kit/figure.js").Mood} mood */
export const washtub = (seat, mood) => [
  at(0, -5, 1, figure(seat, { mood, aloft: true })),
  shape("M-27-14h54L22 4h-44Z", "#b9c4cc", OUTLINE),
  line("M-24-8h48", "#7f8c96", 2),
  line("M-33 4q5 5 11 0t11 0 11 0 11 0 11 0 11 0", "#bfeaf0", 4),
];
