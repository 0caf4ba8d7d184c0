// The town clock's cuckoo, who wears the number needed on its breast.

import { actor, findActor, swing } from "../../kit/moments.js";
import { CREAM, disc, GOLD, INK, line, OUTLINE, shape, words } from "../../kit/scenery.js";
import { animate } from "../../lib/motion.js";
import { soundParts } from "../../lib/sound.js";

/** @type {Point} */
const PERCH = [324, 100];
const [FEATHERS, DARK_FEATHERS, BEAK] = ["#4db8dc", "#2c86b8", "#f59a2e"];
const STAR = "M0-6 8 12 28 14 13 27 18 47 0 36-18 47-13 27-28 14-8 12Z";
const CALLS = [0, 0.55].flatMap((start) => [
  { start, pitch: 740, length: 0.16 },
  { start: start + 0.2, pitch: 587, length: 0.25 },
]);
const SIDES = [-1, 1];

/** @param {number} side */
const wing = (side) =>
  actor(
    `wing ${side}`,
    [44 * side, -14],
    shape(
      `M0 0q${28 * side} 8 ${26 * side} 46l${-9 * side}-6 ${-3 * side} 11Q${-8 * side} 34 0 0Z`,
      DARK_FEATHERS,
      OUTLINE,
    ),
  );

/** @param {number} side */
const eye = (side) => [
  disc(18 * side, -52, 14, "#fff", OUTLINE),
  disc(18 * side - 4, -50, 7, INK),
  disc(18 * side - 6, -53, 2.4, "#fff"),
  disc(36 * side, -35, 6, "#f4a096"),
];

/** @param {number | undefined} number There is none once the game is won. */
export function cuckoo(number) {
  return actor(
    "cuckoo",
    PERCH,
    shape("M-6-74q-20-8-16-20 12 0 17 11-2-16 7-16 8 4 4 17 8-11 17-7 0 11-17 15Z", DARK_FEATHERS, OUTLINE),
    line("M-18 56v10m-8 3 8-3 7 3M18 56v10m-7 3 7-3 8 3", BEAK, 5),
    ...SIDES.map(wing),
    shape("M0-78C34-78 46-56 48-30 68 20 52 62 0 62S-68 20-48-30C-46-56-34-78 0-78Z", FEATHERS, OUTLINE),
    disc(0, 18, 41, CREAM),
    ...SIDES.flatMap(eye),
    shape("M-9-35H9L0-17Z", "#8c2f2a", OUTLINE),
    shape("M-13-37Q0-48 13-37L0-26Z", BEAK, OUTLINE),
    number ? words(0, 20, number, number > 9 ? 52 : 66, INK) : shape(STAR, GOLD, OUTLINE),
  );
}

/** @param {SVGSVGElement} stage @param {number} beats @param {number} milliseconds */
export function flap(stage, beats, milliseconds) {
  const angles = [0, ...Array(beats).fill([-85, 0]).flat()];
  return Promise.all(
    SIDES.map((side) =>
      swing(
        findActor(stage, `wing ${side}`),
        angles.map((angle) => angle * side),
        milliseconds,
      ),
    ),
  );
}

/** Twice it shoots out of the picture, at whoever is watching. @param {SVGSVGElement} stage */
export function callTheHour(stage) {
  const [home, near] = [`${PERCH[0]}px ${PERCH[1]}px`, "240px 175px"];
  const lunges = { translate: [home, near, home, near, home], scale: [1, 1.9, 1, 2.2, 1] };
  soundParts(CALLS);
  return Promise.all([animate(findActor(stage, "cuckoo"), lunges, 1200), flap(stage, 5, 1200)]);
}
