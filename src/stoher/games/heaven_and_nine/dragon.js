// The banker's dragon. Its head is at 0,0, and its body winds away to the left and comes back below.

import { actor } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  dice,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  line,
  OUTLINE,
  shape,
} from "../../kit/scenery.js";
import { range, svg } from "../../lib/dom.js";

/** @typedef {keyof typeof JAWS} Temper */

const [HIDE, DARK, MANE] = ["#dc4632", "#8c2420", "#f59a2e"];
/** How far the mouth is open. */
const JAWS = { calm: 13, hungry: 40, dazed: 24 };
/** The middles of the body's two long stretches. @type {Record<string, Point>} */
export const STRETCHES = { high: [-182, -38], low: [-184, 68] };
const [ROOM, WIDEST_SCALE] = [246, 46];
/** Along the spine from the neck: x, y, and half the body's thickness. */
const SPINE = [
  [-14, -8, 24],
  [-42, -24, 28],
  [-74, -36, 31],
  [-108, -42, 32],
  [-142, -41, 32],
  [-176, -36, 32],
  [-210, -35, 32],
  [-244, -38, 31],
  [-274, -32, 29],
  [-296, -11, 27],
  [-303, 18, 26],
  [-293, 46, 26],
  [-270, 65, 27],
  [-238, 72, 27],
  [-206, 70, 26],
  [-175, 65, 25],
  [-146, 66, 22],
  [-120, 72, 18],
  [-99, 73, 14],
  [-83, 66, 10],
];

/** A piece of the body for each point of the spine, turned towards the head, with a fin on its back. */
function body() {
  const pieces = SPINE.map(([x, y, half], nth) => {
    const [towardsX, towardsY] = SPINE[nth - 1] ?? [0, 0];
    const turn = (Math.atan2(towardsY - y, towardsX - x) * 180) / Math.PI;
    return svg(
      "g",
      { transform: `translate(${x} ${y}) rotate(${turn}) scale(${half / 30})` },
      nth === SPINE.length - 1 &&
        shape(
          "M0-20Q-40-70-96-56-70-36-64-22-110-24-128 6-84 8-66 20-80 40-82 62-30 56 0 20Z",
          MANE,
          OUTLINE,
        ),
      shape("M-14-26q-2-10-8-17 22 0 34 17Z", GOLD, FINE_OUTLINE),
      shape("M34-27Q10-33-8-30C-34-24-34 24-8 30Q10 33 34 27Z", HIDE, OUTLINE),
      line("M2-21q-13 7 0 14-13 7 0 14-13 7 0 14", GOLD, 2),
    );
  });
  return pieces.reverse();
}

/** The right half of the face. @param {Temper} temper */
function cheek(temper) {
  return [
    disc(17, -14, 13, "#fff", OUTLINE),
    temper === "dazed"
      ? line("M17-14q3-3 4 1t-5 5-6-7 8-7 8 7", INK, 1.8)
      : [disc(14, -11, 6.5, INK), disc(16, -14, 2, "#fff")],
    line(temper === "hungry" ? "M6-25l23-9" : "M8-31q11-7 23 1", GOLD, 5),
    shape("M13 22l5 13 6-14Z", "#fff", FINE_OUTLINE),
  ].flat();
}

/** @param {() => import("../../lib/dom.js").Child[]} half */
const mirrored = (half) => [...half(), svg("g", { transform: "scale(-1 1)" }, ...half())];

/** @param {Temper} temper */
export function head(temper) {
  const jaw = JAWS[temper];
  return [
    ...mirrored(() => [
      ...[INK, CREAM].map((colour, nth) => line("M24-32q14-12 16-34M35-47l15-6", colour, 10 - 4 * nth)),
      shape("M0-36H30l25-4-9 16 15 7-13 11 11 15-16 3 5 19-20-5L0 44Z", MANE, OUTLINE),
    ]),
    shape("M0-39C30-39 42-22 41 0S26 32 0 32-40 22-41 0-30-39 0-39Z", HIDE, OUTLINE),
    shape(`M-13 ${24 + jaw}L0 ${43 + jaw}l13-19Z`, CREAM, OUTLINE),
    shape(`M-32 16q0 ${jaw + 16} 32 ${jaw + 16}t32 ${-jaw - 16}Z`, HIDE, OUTLINE),
    shape(`M-26 16q0 ${jaw + 10} 26 ${jaw + 10}t26 ${-jaw - 10}Z`, "#4a1216"),
    svg("ellipse", { cy: 20 + jaw, rx: 11, ry: 5, fill: "#f4889a" }),
    ...mirrored(() => cheek(temper)),
    shape(
      "M0-1Q10-8 20-3C40 0 40 26 18 25Q6 25 0 22-6 25-18 25C-40 26-40 0-20-3Q-10-8 0-1Z",
      "#f4745a",
      OUTLINE,
    ),
    ...mirrored(() => [disc(12, 7, 4, DARK), line("M31 13q22-6 21 12t7 20", GOLD, 3)]),
  ];
}

/** A scale for each throw, in a row on a stretch of the body. @param {number[][]} throws From the highest. @param {boolean} areHigh */
function scales(throws, areHigh) {
  const [x, y] = areHigh ? STRETCHES.high : STRETCHES.low;
  const step = Math.min(WIDEST_SCALE, (areHigh ? ROOM : ROOM - 16) / throws.length);
  const size = Math.min(areHigh ? 1 : 0.82, step / 39);
  return throws.map((faces, nth) =>
    actor(
      `scale ${faces.join("")}`,
      [x + step * ((throws.length - 1) / 2 - nth), y],
      at(
        0,
        0,
        size,
        box([-18, -33, 36, 66], areHigh ? GOLD : "#3d3440", { rx: 10, ...OUTLINE }),
        ...range(2).map((row) => dice([faces[row]], 0, 30 * row - 15, 29, "chinese")),
      ),
    ),
  );
}

/** @param {number[][]} high The throws that win. @param {number[][]} low Those that lose. */
export function dragon(high, low) {
  return [
    ...body(),
    actor("high", [0, 0], ...scales(high, true)),
    actor("low", [0, 0], ...scales(low, false)),
    actor("head", [0, 0], ...head("calm")),
  ];
}
