// What happens in every game with a score sheet: the dice fly into their box, and five of a kind go by on a float.

import { range } from "../lib/dom.js";
import { animate, pause, pointOf } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { figure } from "./figure.js";
import { actor, briefly, burst, findActor, jump, leap } from "./moments.js";
import { at, box, dice, edgedDice, GOLD, RED } from "./scenery.js";

/**
 * A game's own vehicle, facing right. Its load stands on the line from -115,0 to 125,0.
 * @typedef {(load: SVGElement[]) => SVGElement[]} Float
 */

const SCRAPS = [GOLD, RED, "#2a72c4", "#2e8b4f"];
/** The dice lie about here, below the scene. */
const [FIRST_DIE, BETWEEN_DICE, ROW_OF_DICE] = [70, 55, 355];

/** @param {SVGSVGElement} scene @param {number[]} values @param {SVGElement} target */
export function flyIntoBox(scene, values, target) {
  const flights = values.map((value, nth) => {
    const milliseconds = 220 + 30 * nth;
    return briefly(
      scene,
      [FIRST_DIE + BETWEEN_DICE * nth, ROW_OF_DICE],
      edgedDice([value], 0, 0, 36),
      (part) =>
        Promise.all([
          leap(part, pointOf(target), milliseconds, { turn: 180 }),
          animate(part, { scale: [1, 0.4] }, milliseconds),
        ]),
    );
  });
  return Promise.all(flights);
}

/** The more points, the more sparks. @param {SVGSVGElement} scene @param {number} seat @param {SVGElement} filled @param {number} worth */
export function celebrate(scene, seat, filled, worth) {
  sound(worth ? "gain" : "loss");
  if (!worth) return;
  const count = 4 + Math.min(24, Math.ceil(worth / 2));
  burst(scene, pointOf(filled), SCRAPS, { count, reach: 24 + 2 * count });
  jump(findActor(scene, `seat ${seat}`));
}

/** @param {SVGSVGElement} scene @param {Float} float @param {number} seat @param {number} value Of all five dice. */
export function parade(scene, float, seat, value) {
  const riders = range(5).map((nth) => actor("die", [-94 + 38 * nth, -19], dice([value], 0, 0, 37)));
  const driver = at(102, 0, 1.1, figure(seat, { mood: "glad", aloft: true }));
  sound("cheer");
  briefly(scene, [0, 0], box([-300, -150, 1000, 700], "#1d2c5dd8"), (dusk) =>
    animate(dusk, { opacity: [0, 1, 1, 1, 1, 1, 0] }, 1950, "linear"),
  );
  return briefly(scene, [-330, 210], at(0, 0, 1, ...float([...riders, driver])), async (part) => {
    await leap(part, [200, 190], 500, { height: 25 });
    sound("win");
    for (const x of [80, 200, 320]) burst(scene, [x, 90], SCRAPS, { reach: 80, fall: 120 });
    await Promise.all(riders.map((rider, nth) => pause(120 * nth).then(() => jump(rider, 34))));
    await pause(150);
    await leap(part, [780, 150], 500, { height: -25 });
  });
}
