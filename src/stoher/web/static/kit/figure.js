// A player in a scene: a small person in the seat's colour, with the seat's symbol on the chest.

import { svg } from "../lib/dom.js";
import { at, disc, INK, line, shape } from "./scenery.js";

/** @typedef {keyof typeof MOUTHS} Mood */
/** @typedef {keyof typeof ARMS} Pose */
/**
 * @typedef {object} Manner
 * @property {Mood} [mood]
 * @property {Pose} [pose] By default, what suits the mood.
 * @property {boolean} [facesLeft]
 * @property {boolean} [aloft] It casts no shadow.
 * @property {import("../lib/dom.js").Child[]} [with] A hat, a tool or the like. It turns with the figure.
 */

const SKIN = "#ffe2c2";
const MOUTHS = {
  plain: "M-1-34.5q3 2.6 6 0",
  glad: "M-2.5-35.5h9a4.5 5 0 0 1-9 0Z",
  sad: "M-1-32.5q3-3 6 0",
  worried: "M-2-33.5q1.3-1.8 2.7 0t2.7 0 2.6 0",
  startled: "M2-36a2.2 2.8 0 1 0 .01 0Z",
  asleep: "M0-33.5h4",
};
/** Where the hands are: the one behind, and the one in front. @satisfies {Record<string, [Point, Point]>} */
const ARMS = {
  rest: [
    [-16, -13],
    [16, -13],
  ],
  cheer: [
    [-21, -38],
    [21, -38],
  ],
  wave: [
    [-16, -13],
    [21, -37],
  ],
  reach: [
    [-15, -14],
    [24, -24],
  ],
  balance: [
    [-24, -28],
    [24, -20],
  ],
  hold: [
    [-6, -17],
    [17, -18],
  ],
};
/** @type {Partial<Record<Mood, Pose>>} */
const USUAL_POSES = { glad: "cheer", worried: "balance", startled: "cheer" };

/** It stands on 0,0 and is 56 high. Its head is 28 wide, about 0,-41. @param {number} seat @param {Manner} manner */
export function figure(seat, { mood = "plain", pose, facesLeft, aloft, with: things = [] } = {}) {
  const hands = ARMS[pose ?? USUAL_POSES[mood] ?? "rest"];
  const arms = hands.map(([x, y], side) => `M${side ? 8 : -8}-24L${x} ${y}`).join("");
  const body = svg(
    "g",
    { transform: facesLeft ? "scale(-1 1)" : null },
    shape("M-11-1c0-7 9-7 9 0ZM3-1c0-7 10-7 10 0Z", INK, { stroke: INK, "stroke-width": 2 }),
    svg("path", { class: "sleeves-outline", d: arms }),
    svg("path", { class: "sleeves", d: arms }),
    svg("path", { class: "suit", d: "M-8-29C-15-20-15-4-8-4H8C15-4 15-20 8-29Z" }),
    svg("circle", { class: "suit", cy: -41, r: 14 }),
    line("M-9.5-47q2.5-4.5 7-5.3", "#fff8", 2),
    svg("ellipse", { cx: 2, cy: -39, rx: 10.5, ry: 9.5, fill: SKIN }),
    face(mood),
    ...things,
    ...hands.map(([x, y]) => disc(x, y, 3, SKIN, { class: "palm" })),
  );
  return svg(
    "g",
    { class: "figure", "data-seat": seat },
    !aloft && svg("ellipse", { rx: 16, ry: 3.5, opacity: 0.25 }),
    body,
    at(0, -15.5, 0.68, svg("use", { class: "emblem", href: `#symbol-${seat}` })),
  );
}

/** @param {Mood} mood */
function face(mood) {
  const isOpen = mood === "glad" || mood === "startled";
  const shutEyes = { glad: "M-4-40q2-3.5 4 0M4-40q2-3.5 4 0", asleep: "M-4-41q2 2.5 4 0M4-41q2 2.5 4 0" };
  return svg(
    "g",
    { "data-mood": mood },
    line("M-4.5-36h0M8.7-36h0", "#f4a096", 4),
    mood === "glad" || mood === "asleep"
      ? line(shutEyes[mood], INK, 1.4)
      : line("M-2-41.5v1M6-41.5v1", INK, 2.8),
    (mood === "sad" || mood === "worried") && line("M-4.5-44l3.5-1.6M8.5-44l-3.5-1.6", INK, 1),
    isOpen ? shape(MOUTHS[mood], "#8c2f2a") : line(MOUTHS[mood], INK, 1.3),
  );
}

/** Makes a player smile, whatever they are doing and holding. @param {SVGSVGElement} scene @param {number} seat */
export function gladden(scene, seat) {
  for (const old of scene.querySelectorAll(`.figure[data-seat="${seat}"] [data-mood]`))
    old.replaceWith(face("glad"));
}
