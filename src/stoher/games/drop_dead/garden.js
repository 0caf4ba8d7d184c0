// Drop dead's scene: each player sits in a pumpkin whose teeth are their dice. The thrower's is huge, and two ghosts have an eye on it.

import { crown, starOf } from "../../kit/company.js";
import { figure } from "../../kit/figure.js";
import { actor } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  disc,
  edgedDice,
  INK,
  line,
  moving,
  OUTLINE,
  shape,
  words,
} from "../../kit/scenery.js";
import { range, set, svg } from "../../lib/dom.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

/** Where the ghost hovers that is after each deadly face. @type {Record<number, Point>} */
export const HAUNTS = { 2: [56, 52], 5: [344, 52] };
/** How far below its middle a ghost holds its die. */
export const GRASP = 36;
export const TOOTH = 34;
/** @type {Point} */
const PATCH = [200, 296];
const PRIZE_POINTS = 40;
const [RIND, RIB, CANDLE, HOLLOW] = ["#f59a2e", "#dd7618", "#ffe98a", "#4a1c0c"];
const EDGE = { ...OUTLINE, "stroke-width": 3 };

/** How big the thrower's pumpkin is. It never stops growing, but it slows down. @param {number} points */
export const swell = (points) => 0.9 + (0.36 * points) / (points + PRIZE_POINTS);

/** @param {number} nth @returns {Point} */
const inTheGrin = (nth) => [37 * (nth - 2), -45 - 3 * (nth - 2) ** 2];

/** Where a tooth of the thrower's pumpkin is in the scene. @param {number} nth @param {number} points @returns {Point} */
export function toothAt(nth, points) {
  const [x, y] = inTheGrin(nth);
  return [PATCH[0] + x * swell(points), PATCH[1] + y * swell(points)];
}

/** It is about 100 wide and high, about 0,0. With a `face`, it hugs that die. @param {number} [face] */
export function ghost(face) {
  const sheet =
    "M-36-6C-36-62 36-62 36-6q0 30 12 56-14 10-22-2-10 16-24 2-12 14-22-2-12 12-26 2Q-36 24-36-6Z";
  const hugging = "M-37 12q-10 20 11 24M37 12q10 20-11 24";
  const arms = face ? hugging : "M-34 8q-16-2-20-20M34 8q16-2 20-20";
  return [
    shape(sheet, "#ece8ff", EDGE),
    line("M-23-5h0M23-5h0", "#ffb8d0", 12),
    line("M-13-20v5M13-20v5", INK, 10),
    line("M-15-22h0M11-22h0", "#fff", 3.5),
    shape("M-10-5h20a10 12 0 0 1-20 0Z", "#8c2f5a"),
    line(arms, INK, 15),
    line(arms, "#ece8ff", 10),
    face && edgedDice([face], 0, GRASP, 42),
  ];
}

/** @param {number} side @param {boolean} isLit */
function eye(side, isLit) {
  const x = 74 * side;
  if (!isLit) return [line(`M${x - 17}-114q17 18 34 0`, HOLLOW, 7)];
  return [
    shape(`M${x - 22}-100q4-30 22-42 18 12 22 42Z`, CANDLE, EDGE),
    disc(x - 3 * side, -113, 9, INK),
    disc(x - 3 * side - 3, -116, 3, "#fff"),
  ];
}

/** @param {View} view @param {number} seat @param {boolean} hasWon */
function prizePumpkin({ points, alive }, seat, hasWon) {
  const isLit = hasWon || alive[seat] > 0;
  const rider = figure(seat, { mood: hasWon ? "glad" : "plain", aloft: true, with: [hasWon && crown()] });
  const pumpkin = actor(
    "pumpkin",
    PATCH,
    svg("ellipse", { cy: -4, rx: 126, ry: 16, opacity: 0.3 }),
    actor(`seat ${seat}`, [0, -158], at(0, 0, 1.45, rider)),
    shape(
      "M0-162C-30-180-58-176-70-166-150-166-152-4-66-6-40 6-16 4 0 0 16 4 40 6 66-6 152-4 150-166 70-166 58-176 30-180 0-162Z",
      RIND,
      EDGE,
    ),
    line(
      "M-70-162C-112-130-112-40-66-10M70-162C112-130 112-40 66-10M-14-163C-60-130-60-30-20-4M14-163C60-130 60-30 20-4",
      RIB,
      4,
    ),
    line("M-116-106q4-26 20-40", "#ffc878", 7),
    shape("M22-170q14-30 48-16-14 28-48 16Z", "#5cb04f", EDGE),
    line("M-24-171q-22-26-34-14t8 8", "#5cb04f", 4),
    ...eye(-1, isLit),
    ...eye(1, isLit),
    shape("M-104-82Q0-48 104-82C104-26 50-14 0-14S-104-26-104-82Z", HOLLOW, EDGE),
    shape("M-38-17q38-26 76 0-38 6-76 0Z", "#e5563f"),
    ...range(alive[seat]).map((nth) =>
      actor(
        `tooth ${nth}`,
        inTheGrin(nth),
        box([-TOOTH / 2, -TOOTH / 2, TOOTH, TOOTH], CREAM, { rx: 8, ...OUTLINE }),
      ),
    ),
    set(words(0, -112, points[seat], 72, CREAM, 96), { class: "outlined", stroke: INK }),
  );
  pumpkin.style.scale = String(swell(points[seat]));
  return pumpkin;
}

/** It stands on 0,0, and is 60 wide. @param {View} view @param {number} seat @param {boolean} hasWon */
function smallPumpkin({ points, alive }, seat, hasWon) {
  const mood = hasWon ? "glad" : alive[seat] ? "plain" : "asleep";
  const teeth = range(alive[seat]).map((nth) => `M${8 * nth - 19}-14h6v7h-6Z`);
  return [
    at(0, -33, 0.8, figure(seat, { mood, aloft: true })),
    shape("M0-39C-38-52-42 8 0 0 42 8 38-52 0-39Z", RIND, OUTLINE),
    line("M-16-10.5h32", HOLLOW, 11),
    shape(teeth.join(""), CREAM),
    words(0, -28, points[seat], 22, INK, 48),
  ];
}

/** They fill the front of the lawn from its two ends. @param {View} view @param {number[]} seats @param {number[]} winners */
function rivals(view, seats, winners) {
  // In a crowd they are smaller, so as not to hide the big pumpkin's teeth.
  const step = Math.min(seats.length > 2 ? 46 : 66, 396 / seats.length);
  return seats.map((seat, nth) => {
    const x = nth < seats.length / 2 ? 2 + step * (nth + 0.5) : 398 - step * (seats.length - nth - 0.5);
    return moving(`seat ${seat}`, at(x, 324, step / 60, ...smallPumpkin(view, seat, winners.includes(seat))));
  });
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
export function scene(view, state) {
  const { winners } = state;
  const star = starOf(state);
  const others = [...view.points.keys()].filter((seat) => seat !== star);
  return [
    prizePumpkin(view, star, winners.includes(star)),
    ...rivals(view, others, winners),
    ...Object.entries(HAUNTS).map(([face, point]) => actor(`ghost ${face}`, point, ...ghost(Number(face)))),
  ];
}
