// The neighbours' dog, who looks over the fence and hopes for a ball.

import { actor, findActor, swing } from "../../kit/moments.js";
import { disc, INK, line, OUTLINE, shape } from "../../kit/scenery.js";
import { soundParts } from "../../lib/sound.js";

/** @typedef {"hopeful" | "glad" | "sad"} Mood */

const [COAT, PATCHES] = ["#fbf1e0", "#9a5a2c"];
const SIDES = [-1, 1];
const BARKS = [0, 0.22].flatMap((start) => [
  { start, pitch: 420, to: 190, length: 0.14, loudness: 2.2 },
  { start, pitch: 700, to: 400, length: 0.12, noise: 2, loudness: 5 },
]);

/** @param {number} side */
const ear = (side) =>
  actor(
    `ear ${side}`,
    [30 * side, -84],
    shape(`M0 0C${30 * side}-10 ${46 * side} 44 ${30 * side} 56S${4 * side} 30 0 0Z`, PATCHES, OUTLINE),
  );

/** @param {number} side @param {Mood} mood */
function eye(side, mood) {
  const x = 18 * side;
  if (mood === "glad") return [line(`M${x - 8}-56q8-12 16 0`, INK, 3.5)];
  return [
    disc(x, -58, 10.5, "#fff", OUTLINE),
    disc(x - 3, -56, 6, INK),
    disc(x - 5, -58, 2, "#fff"),
    mood === "sad" && line(`M${9 * side}-77l${18 * side} 7`, INK, 3),
  ];
}

/** @param {number} side */
const paw = (side) => [
  shape(`M${52 * side - 16} 6c-3-26 35-26 32 0 0 14-32 14-32 0Z`, COAT, OUTLINE),
  line(`M${52 * side - 5} 15v-9m10 9v-9`, INK, 2),
];

/** Its chin and paws rest on y = 0. @param {Mood} mood */
export function dog(mood) {
  return [
    shape("M0-92C30-92 42-72 43-48 56-14 34 4 0 4S-56-14-43-48C-42-72-30-92 0-92Z", COAT, OUTLINE),
    disc(20, -60, 17, "#dba468"),
    ...SIDES.map(ear),
    ...SIDES.flatMap((side) => eye(side, mood)),
    mood !== "sad" && shape("M-11-19V0a11 11 0 0 0 22 0v-19L0-25ZM0-20V-2", "#f07f8a", OUTLINE),
    line(mood === "sad" ? "M0-30v10M-16-10Q0-28 16-10" : "M-26-27Q-13-10 0-26 13-10 26-27M0-26v-6", INK, 3),
    shape("M-13-42Q0-49 13-42 12-30 0-29-12-30-13-42Z", INK),
    line("M-6-41h5", "#fff9", 2.5),
    ...SIDES.flatMap(paw),
  ];
}

/** It barks, and its ears fly. @param {SVGSVGElement} stage */
export function rejoice(stage) {
  soundParts(BARKS);
  const flying = (/** @type {number} */ side) => [0, 100, 20, 100, 20, 100, 0].map((angle) => -angle * side);
  return Promise.all(SIDES.map((side) => swing(findActor(stage, `ear ${side}`), flying(side), 1000)));
}
